import { expect, test } from 'vitest';
import { unlockedTypes } from '#systems/brewing/queries.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { customerIn, shopWith } from '#tests/fixtures/world.ts';

test('a type that is on order can be brewed before its day, as a released save may need', () => {
  const world = shopWith({ content: SHIPPED, day: 4 });
  const ids = () => unlockedTypes(world).map(({ id }) => id);
  expect(ids()).toEqual(['tonic']);
  customerIn(world, { id: 'hazel', order: { type: 'sleep' } });
  expect(ids()).toEqual(['tonic', 'sleep']);
});
