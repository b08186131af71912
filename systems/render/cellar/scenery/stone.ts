/** The one face of a stone that shows: a flat top, a bright bevel and a dark groove. Floors and walls are tiled with it. */
import { BufferAttribute, BufferGeometry, type ColorRepresentation, Vector3 } from 'three';
import type { Kit, Part } from '#render/kit/kit.ts';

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
const TOP = (RINGS.length - 1) * CORNERS.length;

const INDICES = [
  ...RINGS.slice(1).flatMap((_, ring) =>
    CORNERS.flatMap((_corner, corner) => {
      const [first, second] = [corner, (corner + 1) % CORNERS.length].map((each) => ring * CORNERS.length + each);
      return [first, second, second + CORNERS.length, first, second + CORNERS.length, first + CORNERS.length];
    }),
  ),
  ...[0, 1, 2, 0, 2, 3].map((corner) => TOP + corner),
];

interface StoneCut extends Part {
  readonly bevel: number;
  /** How far its corners stray, in metres. */
  readonly rough: number;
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
  for (const ring of RINGS) {
    CORNERS.forEach(([across, up], corner) => {
      const [strayX, strayY, strayZ] = ring.inset > 0 ? strays[corner] : [0, 0, 0];
      const inset = ring.inset * cut.bevel;
      positions.push(across * (width / 2 - inset - strayX), up * (height / 2 - inset - strayY));
      positions.push(strayZ - ring.sunk * cut.bevel);
      normals.push(...new Vector3(across * ring.tilt, up * ring.tilt, 1).normalize());
      brightness.push(ring.brightness);
    });
  }
  const geometry = new BufferGeometry()
    .setIndex(INDICES)
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('normal', new BufferAttribute(new Float32Array(normals), 3))
    .setAttribute('brightness', new BufferAttribute(new Float32Array(brightness), 1));
  kit.add(geometry, colour, cut);
}
