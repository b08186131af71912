import { expect, test } from 'vitest';
import { OUTSIDE, SPOTS } from '#components/core/layout.ts';
import { herbPose } from '#render/buildings/show-buildings.ts';
import { throughDoor } from '#render/customers/show-customers.ts';
import { HIDDEN } from '#render/gpu/figure.ts';
import { Framing } from '#render/gpu/framing.ts';
import { DOOR } from '#render/places.ts';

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
