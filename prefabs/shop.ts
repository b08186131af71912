/** The shop itself, which is also the keeper: it owns the shelf and the rack, and holds the purse. */
import { RANDOM_STREAMS, type RandomStream, type Tally } from '#components/core.ts';
import { attach, spawn } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { diceFor } from '#systems/core/rules/index.ts';

const DEFAULT_SHOP_NAME = 'Emberwick';

export const EMPTY_TALLY: Tally = {
  sales: 0,
  tips: 0,
  found: 0,
  spent: 0,
  brewed: 0,
  served: 0,
  declined: 0,
  failed: 0,
  stars: 0,
  renown: 0,
};

function seedStreams(seed: string): Record<RandomStream, number[]> {
  const streams = RANDOM_STREAMS.map((stream) => [stream, [...diceFor(`${stream} ${seed}`).getState()]]);
  return Object.fromEntries(streams);
}

export function spawnShop(world: World, seed: string): Entity {
  const { Shop, Calendar, Dice, Tuning, Ledger, Arrivals, Stock, BaseStats, Campaign } = world.components;
  const shop = spawn(world);
  attach(world, shop, Shop, { name: DEFAULT_SHOP_NAME, mode: 'relaxed', catPetted: false, boughtOnce: [] });
  attach(world, shop, Calendar, { tick: 0, day: 1, phase: 'morning', progress: 0 });
  attach(world, shop, Dice, { seed, streams: seedStreams(seed) });
  attach(world, shop, Tuning, { overrides: {} });
  attach(world, shop, Ledger, { today: EMPTY_TALLY, allTime: EMPTY_TALLY });
  attach(world, shop, Arrivals, { walkInsLeft: 0, ticksToNext: 0, finished: 0, deck: [] });
  attach(world, shop, Stock, { amounts: { coins: 0, timber: 0, ink: 0, ore: 0 } });
  attach(world, shop, BaseStats, { values: {} });
  attach(world, shop, world.components.StatusClock, { tick: 0 });
  attach(world, shop, Campaign, {
    festivalsServed: [],
    endingSeen: false,
    recentWishes: [],
    spoiled: [],
    overflowed: [],
  });
  return shop;
}
