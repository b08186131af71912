import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { facing, welded } from '#render/bake/cull.ts';
import { bakeInPlace } from '#render/bake/light.ts';
import { Voxels } from '#render/bake/voxels.ts';
import { buildShape } from '#render/kit/kit.ts';
import { FLAT } from '#render/kit/maths.ts';
import { CATALOGUE } from '#render/models/catalogue.ts';

const tile = (x) => buildShape((kit) => kit.patch(0.1, 0.1, 'white', { at: [x, 0, 0], turn: FLAT }));
const roof = buildShape((kit) => kit.box([1, 0.1, 1], 'white', { at: [-1, 0.5, 0] }));
const lampAbove = (colour) => ({ at: [0, 3, 0], colour, power: 2, reach: 3, softness: 0.05 });
const lit = (shape, lamp) => bakeInPlace(shape, new Voxels([shape, roof], 16), [lamp]);

test('a roof shades the floor under it', () => {
  const lamp = lampAbove([1, 1, 1]);
  expect(lit(tile(-1), lamp).steadyLight[0]).toBeLessThan(lit(tile(1), lamp).steadyLight[0] / 4);
});

test('firelight is baked as a weight, apart from the steady light', () => {
  const byFire = lit(tile(1), lampAbove('fire'));
  const unlit = lit(tile(1), lampAbove([0, 0, 0]));
  expect(byFire.steadyLight).toEqual(unlit.steadyLight);
  expect(byFire.channelLight[0]).toBeGreaterThan(0.3);
  expect(unlit.channelLight[0]).toBe(0);
});

test('only faces toward the camera are kept', () => {
  expect(facing(tile(0), new Vector3(0, 5, 0)).indices).toHaveLength(6);
  expect(facing(tile(0), new Vector3(0, -5, 0)).positions).toHaveLength(0);
});

test('welding leaves every corner of a customer as it was, on fewer vertices', () => {
  const built = buildShape(CATALOGUE.look.owl, 'coarse');
  const joined = welded(built);
  for (const [name, size] of Object.entries({ positions: 3, normals: 3, colours: 3, surfaces: 4 })) {
    const atCorners = (shape) =>
      [...shape.indices].flatMap((at) => [...shape[name].subarray(at * size, (at + 1) * size)]);
    const [before, after] = [built, joined].map(atCorners);
    expect(after).toHaveLength(before.length);
    expect(before.filter((value, at) => Math.abs(value - after[at]) > 1e-3)).toEqual([]);
  }
  expect(joined.positions.length).toBeLessThan(built.positions.length * 0.8);
});
