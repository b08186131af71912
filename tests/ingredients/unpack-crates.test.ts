import { expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { spawnCrateOnOrder, spawnDelivery } from '#prefabs/ingredients.ts';
import { shopOf } from '#systems/core/queries.ts';
import { unpackCrates } from '#systems/ingredients/unpack-crates.ts';
import { answer, shelfIds, shopWith } from '#tests/fixtures/world.ts';

test('each crate in the room is emptied onto the shelf, and one on order is left', () => {
  const world = shopWith({ shelf: ['berry'] });
  spawnDelivery(world, ['sugar', 'yeast'], 'crate');
  const onOrder = spawnCrateOnOrder(world, 6);
  spawnDelivery(world, ['lily'], 'haul');
  const events = answer(world, unpackCrates, shopOf(world), { UnpackIntent: {} });
  expect(shelfIds(world)).toEqual(['berry', 'sugar', 'yeast', 'lily']);
  expect(each(world, world.components.Delivery)).toEqual([onOrder]);
  expect(events).toEqual([
    { type: 'unpacked', ingredients: ['sugar', 'yeast'] },
    { type: 'unpacked', ingredients: ['lily'] },
  ]);
});

test('a crate stays packed until it is asked for', () => {
  const world = shopWith();
  spawnDelivery(world, ['sugar'], 'crate');
  unpackCrates(world);
  expect(shelfIds(world)).toEqual([]);
});
