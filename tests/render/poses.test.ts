import { expect, test } from 'vitest';
import { OUTSIDE, SPOTS } from '#components/data/layout.ts';
import { HIDDEN } from '#render/gpu/figure.ts';
import { Framing } from '#render/gpu/framing.ts';
import { DOOR } from '#render/places.ts';
import { customerPose } from '#render/shop/poses.ts';
import { herbPose } from '#render/shop/show-buildings.ts';
import { throughDoor } from '#render/shop/show-customers.ts';

const AT_EASE = {
  time: 1,
  stride: 0,
  walking: 0,
  waving: 0,
  cheering: 0,
  refusing: 0,
  complaining: 0,
  drooping: 0,
  browsing: 0,
  liveliness: 1,
  floats: false,
};
const poseWith = (bearing) => customerPose({ ...AT_EASE, ...bearing });

test.each([
  [{}, ['eyes', 'smile']],
  [{ waving: 1 }, ['eyes', 'grin']],
  [{ cheering: 1 }, ['happyEyes', 'grin']],
  [{ refusing: 1 }, ['eyes', 'frown']],
  [{ complaining: 1, waving: 1 }, ['eyes', 'frown']],
  [{ drooping: 1 }, ['eyes', 'frown']],
])('the face for %o is %o', (bearing, features) => {
  const pose = poseWith(bearing);
  expect(['eyes', 'happyEyes', 'smile', 'grin', 'frown'].filter((joint) => pose[joint] !== HIDDEN)).toEqual(features);
});

test('eyes close briefly and open again', () => {
  expect(poseWith({ time: 0.05 }).eyes.scale[1]).toBeLessThan(0.2);
  expect(poseWith({ time: 0.5 }).eyes.scale[1]).toBe(1);
});

test('a walker swings each leg against the other, and against the arm on its side', () => {
  const { leftLeg, rightLeg, leftArm } = poseWith({ walking: 1, stride: 1 });
  expect(leftLeg.turn[0] * rightLeg.turn[0]).toBeLessThan(0);
  expect(leftLeg.turn[0] * leftArm.turn[0]).toBeLessThan(0);
});

test('joy is a hop, unless motion is reduced', () => {
  expect(poseWith({ cheering: 1 }).root.at[1]).toBeGreaterThan(0.1);
  expect(poseWith({ cheering: 1, liveliness: 0 }).root.at[1]).toBe(0);
});

test('a customer appears where the wall hides even the widest hat', () => {
  const framing = new Framing();
  const across = (x, z) => framing.toScreen([x, 1, z]).x;
  const { x, z, scale } = throughDoor(OUTSIDE);
  const brim = 0.7 * scale;
  const wallEnd = 4.69;
  expect(across(x - brim, z)).toBeGreaterThan(across(DOOR.x + DOOR.halfWidth, DOOR.z + 0.2));
  expect(across(x + brim, z)).toBeLessThan(across(wallEnd, DOOR.z));
});

test('inside the shop a customer is drawn where they stand', () => {
  const { x, z } = SPOTS.counterMiddle;
  expect(throughDoor({ x, z })).toEqual({ x, z, scale: 1 });
});

test.each([0, 1, 2, 3])('a planter with %i ripe herbs shows as many', (ripe) => {
  expect(Object.values(herbPose(ripe, 0)).filter((herb) => herb !== HIDDEN)).toHaveLength(ripe);
});
