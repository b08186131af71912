/** Prints how a game stands. */
import type { World } from '#components/world.ts';
import { hashState } from '#src/save/snapshot.ts';
import { dayOf, shopOf } from '#systems/core/index.ts';
import { balanceOf } from '#systems/trade/index.ts';
import { printJson, printTable } from './output.ts';

export function figuresOf(world: World) {
  const shop = shopOf(world);
  const { sales, tips, found, served, declined, failed } = world.components.Ledger.allTime[shop];
  return {
    day: dayOf(world),
    coins: balanceOf(world, shop, 'coins'),
    earned: sales + tips + found,
    served,
    declined,
    failed,
    festivals: world.components.Campaign.festivalsServed[shop].length,
  };
}

export function printStanding(world: World, json: boolean): void {
  const standing = { ...figuresOf(world), hash: hashState(world) };
  if (json) printJson(standing);
  else printTable(Object.keys(standing), [Object.values(standing).map(String)]);
}
