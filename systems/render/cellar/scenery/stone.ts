/** The one face of a stone that shows: a flat top, a bright bevel and a dark groove. Floors and walls are tiled with it. */
import { BufferAttribute, BufferGeometry, type ColorRepresentation, Vector3 } from 'three';
import type { Kit, Part } from '#render/kit/kit.ts';
import type { Pair } from '#render/kit/model.ts';

/** From the groove inward. `inset` and `sunk` are in bevels, and `tilt` leans the normal outward. */
const RINGS = [
  { inset: 0, sunk: 1.1, tilt: 1.2, brightness: 0.3 },
  { inset: 0.6, sunk: 0.25, tilt: 0.9, brightness: 1.2 },
  { inset: 1.4, sunk: 0, tilt: 0, brightness: 1 },
];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The triangles between two rings of so many vertices. */
const between = (outer: number, inner: number, count: number) =>
  Array.from({ length: count }, (_, at) => {
    const next = (at + 1) % count;
    return [outer + at, outer + next, inner + next, outer + at, inner + next, inner + at];
  }).flat();

const fan = (first: number, count: number) =>
  Array.from({ length: count - 2 }, (_, at) => [first, first + at + 1, first + at + 2]).flat();

function geometryOf(indices: number[], positions: number[], normals: number[], brightness: number[]): BufferGeometry {
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('normal', new BufferAttribute(new Float32Array(normals), 3))
    .setAttribute('brightness', new BufferAttribute(new Float32Array(brightness), 1));
}

interface StoneCut extends Part {
  readonly bevel: number;
  /** How far its corners stray, in metres. */
  readonly rough: number;
  /** Without its bright bevel, at half the cost, for a stone that is seen askance or in the dark. */
  readonly isPlain?: boolean;
}

/** It faces the viewer, with its top at the origin. */
export function stone(kit: Kit, width: number, height: number, colour: ColorRepresentation, cut: StoneCut): void {
  const { dice } = kit;
  const strays = CORNERS.map(() => [
    dice.between(0, cut.rough),
    dice.between(0, cut.rough),
    dice.jitter(cut.rough / 4),
  ]);
  const positions: number[] = [];
  const normals: number[] = [];
  const brightness: number[] = [];
  const rings = cut.isPlain ? [RINGS[0], RINGS[2]] : RINGS;
  for (const ring of rings) {
    CORNERS.forEach(([across, up], corner) => {
      const [strayX, strayY, strayZ] = ring.inset > 0 ? strays[corner] : [0, 0, 0];
      const inset = ring.inset * cut.bevel;
      positions.push(across * (width / 2 - inset - strayX), up * (height / 2 - inset - strayY));
      positions.push(strayZ - ring.sunk * cut.bevel);
      normals.push(...new Vector3(across * ring.tilt, up * ring.tilt, 1).normalize());
      brightness.push(ring.brightness);
    });
  }
  const sides = rings.slice(1).flatMap((_, ring) => between(ring * 4, ring * 4 + 4, 4));
  const indices = [...sides, ...fan((rings.length - 1) * 4, 4)];
  kit.add(geometryOf(indices, positions, normals, brightness), colour, cut);
}

/** From the bed inward. Its foot is there twice, so that the bed's colour stops short at the stone. */
const COBBLE_RINGS = [
  { size: 1, sunk: 1, tilt: 0, brightness: 0.6 },
  { size: 1, sunk: 1, tilt: 1.6, brightness: 0.7 },
  { size: 0.8, sunk: 0, tilt: 0.15, brightness: 1.05 },
];
const BED_VERTICES = 12;

/** A rounded stone in a bed of moss, earth or mortar that fills out its rectangle. It is placed like a `stone`. */
export function cobble(
  kit: Kit,
  [width, height]: Pair,
  colour: ColorRepresentation,
  bedAt: (point: Vector3) => ColorRepresentation,
  cut: StoneCut,
): void {
  const { dice } = kit;
  const least = Math.min(width, height);
  const outline = CORNERS.flatMap(([across, up], corner) => {
    const [x, y] = [width, height].map((length) => length / 2 - 0.012 - dice.between(0, cut.rough));
    const ends = [
      [across * x, up * (y - least * dice.between(0.12, 0.3))],
      [across * (x - least * dice.between(0.12, 0.3)), up * y],
    ];
    return corner % 2 ? ends.toReversed() : ends;
  });
  const positions = CORNERS.flatMap(([across, up]) => [(across * width) / 2, (up * height) / 2, -cut.bevel]);
  const normals = CORNERS.flatMap(() => [0, 0, 1]);
  const brightness = CORNERS.map(() => 1);
  for (const ring of COBBLE_RINGS) {
    const inset = ((1 - ring.size) * least) / 2;
    for (const [x, y] of outline) {
      positions.push(x * (1 - (2 * inset) / width), y * (1 - (2 * inset) / height), -ring.sunk * cut.bevel);
      normals.push(...new Vector3((x / width) * 2 * ring.tilt, (y / height) * 2 * ring.tilt, 1).normalize());
      brightness.push(ring.brightness);
    }
  }
  const bed = CORNERS.flatMap((_, corner) => {
    const [next, foot] = [(corner + 1) % 4, 4 + corner * 2];
    return [corner, foot + 1, foot, corner, next, foot + 1, next, 4 + next * 2, foot + 1];
  });
  const indices = [...bed, ...between(BED_VERTICES, BED_VERTICES + 8, 8), ...fan(BED_VERTICES + 8, 8)];
  let vertex = 0;
  const paint = (point: Vector3) => (vertex++ < BED_VERTICES ? bedAt(point) : colour);
  kit.add(geometryOf(indices, positions, normals, brightness), paint, cut);
}
