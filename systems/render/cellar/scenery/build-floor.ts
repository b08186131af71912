/** Turns the outline of a floor into lit triangles, in blocks that can be left out while they are off the screen. */
import { Box3, Triangle, Vector3 } from 'three';
import { Kit } from '#render/kit/kit.ts';
import type { Flame, Halo, Shape, Triple } from '#render/kit/model.ts';
import { dress, raiseCrags } from './dressing.ts';
import { Lamplight } from './lamplight.ts';
import { STYLES } from './looks.ts';
import { buildWalls, floodPits, pave } from './masonry.ts';
import { type FloorOutline, Relief } from './relief.ts';

/** The side of a block, in metres. */
const BLOCK = 2;
/** Toward the camera, give or take where on the screen a face is. */
const TOWARD_CAMERA = new Vector3(0, 0.77, 0.64);
const NEVER_SEEN = -0.35;
/** As in the shaders. */
const DULLED_BY_GLOW = 0.75;

interface Block {
  readonly indices: Uint32Array;
  readonly bounds: readonly [Triple, Triple];
}

interface Shading {
  /** Four a vertex: the colour that it reflects, and 1 if it shines through the darkness of the depths. */
  readonly paints: Float32Array;
  /** Three a vertex: its colour without the lights that move. */
  readonly steadyColours: Float32Array;
}

export interface BuiltFloor {
  readonly shape: Pick<Shape, 'positions' | 'normals'> & Shading;
  readonly blocks: readonly Block[];
  /** Row by row: the light on whatever stands on each square. */
  readonly standingLight: readonly (readonly Triple[])[];
  readonly halos: readonly Halo[];
  readonly flames: readonly Flame[];
  /** The look's colours, for the page, which has no need to load its models. */
  readonly air: { readonly darkness: string; readonly motes: string };
}

function blocksOf({ positions, indices }: Shape): Block[] {
  const blocks = new Map<string, { indices: number[]; box: Box3 }>();
  const triangle = new Triangle();
  const corners = [triangle.a, triangle.b, triangle.c];
  const normal = new Vector3();
  for (let first = 0; first < indices.length; first += 3) {
    corners.forEach((corner, offset) => corner.fromArray(positions, indices[first + offset] * 3));
    if (triangle.getNormal(normal).dot(TOWARD_CAMERA) < NEVER_SEEN) continue;
    const key = `${Math.floor(triangle.a.x / BLOCK)} ${Math.floor(triangle.a.z / BLOCK)}`;
    const block = blocks.get(key) ?? { indices: [], box: new Box3() };
    blocks.set(key, block);
    block.indices.push(indices[first], indices[first + 1], indices[first + 2]);
    for (const corner of corners) block.box.expandByPoint(corner);
  }
  return [...blocks.values()].map(({ box, ...block }) => ({
    indices: new Uint32Array(block.indices),
    bounds: [box.min.toArray(), box.max.toArray()],
  }));
}

function shadingOf({ positions, normals, colours, surfaces }: Shape, lamplight: Lamplight): Shading {
  const paints = new Float32Array(surfaces.length);
  const steadyColours = new Float32Array(colours.length);
  const [point, normal, light, colour, reflected] = Array.from({ length: 5 }, () => new Vector3());
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const glow = surfaces[vertex * 4];
    colour.fromArray(colours, vertex * 3);
    reflected.copy(colour).multiplyScalar(1 - Math.min(glow, 1) * DULLED_BY_GLOW);
    reflected.toArray(paints, vertex * 4);
    paints[vertex * 4 + 3] = Number(glow >= 1);
    lamplight.at(point.fromArray(positions, vertex * 3), normal.fromArray(normals, vertex * 3), light);
    light
      .multiply(reflected)
      .addScaledVector(colour, glow)
      .toArray(steadyColours, vertex * 3);
  }
  return { paints, steadyColours };
}

export function buildFloor(outline: FloorOutline): BuiltFloor {
  const relief = new Relief(outline);
  const look = STYLES[outline.look];
  const kit = new Kit();
  for (const build of [pave, floodPits, buildWalls, dress, raiseCrags]) build(kit, relief, look);
  const shape = kit.toShape();

  const lamplight = new Lamplight(relief, kit.lamps, look.ambience);
  const [point, normal, found] = [new Vector3(), new Vector3(0, 1, 0), new Vector3()];
  const standingLight = outline.terrain.map((row, z) =>
    Array.from(row, (_, x) => lamplight.at(point.set(x + 0.5, 0.4, z + 0.5), normal, found).toArray()),
  );

  const { positions, normals } = shape;
  const { darkness, motes } = look;
  return {
    shape: { positions, normals, ...shadingOf(shape, lamplight) },
    blocks: blocksOf(shape),
    standingLight,
    halos: kit.halos,
    flames: kit.flames,
    air: { darkness, motes },
  };
}
