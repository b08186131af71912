/** A new game set to any day and shelf, for the tests of orders and deliveries. */
import { childrenOf, despawn, each } from '#components/entities.ts';
import { spawnCustomer } from '#prefabs/customers.ts';
import { spawnIngredient } from '#prefabs/ingredients.ts';
import { startGame } from '#schedule';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { shopOf } from '#systems/core/queries.ts';
import { noteInLedger } from '#systems/trade/stock.ts';

export const content = loadContentFromDisk();

export function stockedShop({ seed = 'test', day = 1, renown = 0, shelf = [], tuning = {} } = {}) {
  const world = startGame(content, seed);
  const { Delivery, Calendar, Tuning } = world.components;
  for (const crate of each(world, Delivery)) despawn(world, crate);
  Calendar.day[shopOf(world)] = day;
  Tuning.overrides[shopOf(world)] = tuning;
  noteInLedger(world, 'renown', renown);
  restock(world, shelf);
  return world;
}

export function restock(world, shelf) {
  for (const item of childrenOf(world, shopOf(world), world.components.Ingredient)) despawn(world, item);
  for (const id of shelf) spawnIngredient(world, shopOf(world), id);
}

export const visitor = (world, id = 'hazel') => spawnCustomer(world, content.customers.get(id));

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed-${index}`);
