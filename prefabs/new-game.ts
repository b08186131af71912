/** The world on the morning of day 1. It has saved components only: `rebuildDerived` adds the rest. */
import type { Content } from '#components/core/content.ts';
import { attach, spawn } from '#components/entities.ts';
import { createEmptyWorld, type Entity, type World } from '#components/world.ts';
import { spawnCauldron } from './brewing.ts';
import { spawnDelivery } from './ingredients.ts';
import { spawnShop } from './shop.ts';
import { spawnBuilding, spawnSupplier } from './trade.ts';

const STARTING_COINS = 20;
/** The first crate holds this many of each ingredient of day 1. */
const STARTING_COPIES = 2;

/** A shop with a cauldron and a supplier, and nothing in it. */
export function createBareShop(content: Content, seed: string): { world: World; shop: Entity } {
  const world = createEmptyWorld(content);
  const shop = spawnShop(world, seed);
  attach(world, spawnCauldron(world, false), world.components.InUse, {});
  spawnSupplier(world);
  attach(world, spawn(world), world.components.Book, { met: [], recipes: [] });
  return { world, shop };
}

/** With its first buildings and coins, and no ingredient. */
export function createShop(content: Content, seed: string, coins: number): { world: World; shop: Entity } {
  const { world, shop } = createBareShop(content, seed);
  attach(world, shop, world.components.Stock, { amounts: { coins, timber: 0, ink: 0, ore: 0 } });
  for (const building of content.buildings.values()) {
    if (building.starts) spawnBuilding(world, building);
  }

  return { world, shop };
}

export function createNewGame(content: Content, seed: string): World {
  const { world } = createShop(content, seed, STARTING_COINS);
  const firstCrate = [...content.ingredients.values()]
    .filter((ingredient) => ingredient.day <= 1 && ingredient.weight > 0)
    .flatMap((ingredient) => Array<string>(STARTING_COPIES).fill(ingredient.id));
  spawnDelivery(world, firstCrate, 'crate');
  return world;
}
