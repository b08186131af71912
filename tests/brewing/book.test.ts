import { expect, test } from 'vitest';
import { spawnDelivery } from '#prefabs/ingredients.ts';
import { writeBook } from '#systems/brewing/write-book.ts';
import { bookOf } from '#systems/ingredients/queries.ts';
import { paying } from '#tests/fixtures/sales.ts';
import { add, play, shelfIds, shopWith } from '#tests/fixtures/world.ts';

test('the book notes each ingredient as it reaches the shelf, and not while it is in a crate', () => {
  const world = shopWith({ phase: 'evening' });
  const met = () => world.components.Book.met[bookOf(world)];
  spawnDelivery(world, ['sugar', 'yeast', 'sugar'], 'crate');
  play(world, { type: 'grant', kind: 'ingredient', item: 'lily', amount: 2 });
  expect(met()).toEqual(['lily']);
  play(world, { type: 'unpack' });
  expect(met()).toEqual(['lily', 'sugar', 'yeast']);
  expect(shelfIds(world)).toHaveLength(5);
});

test('writeBook notes each sold recipe once', () => {
  const world = shopWith();
  paying(world, { order: {} }, {});
  paying(world, { id: 'bob', order: {} }, {});
  writeBook(world);
  expect(world.components.Book.recipes[bookOf(world)]).toEqual([{ type: 'plain', moves: [add('berry')] }]);
});
