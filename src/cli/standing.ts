/** Prints how a game stands. */
import type { World } from '#components/world.ts';
import { hashState } from '#src/save/snapshot.ts';
import { potCharms } from '#systems/brewing/index.ts';
import { endingOf } from '#systems/calendar/index.ts';
import { dayOf, shopOf } from '#systems/core/index.ts';
import { festivalsWon } from '#systems/festivals/index.ts';
import { marketOf } from '#systems/market/index.ts';
import { rankNumberOf } from '#systems/renown/index.ts';
import { epiloguesOf } from '#systems/story/index.ts';
import { balanceOf } from '#systems/trade/index.ts';
import { printJson, printTable } from './output.ts';

export function figuresOf(world: World) {
  const shop = shopOf(world);
  const { sales, tips, found, served, declined, failed, stars, renown } = world.components.Ledger.allTime[shop];
  const week = marketOf(world);
  return {
    ...(week && { won: week.state === 'won', state: week.state, kit: week.kit, step: week.step }),
    day: dayOf(world),
    coins: balanceOf(world, shop, 'coins'),
    earned: sales + tips + found,
    served,
    declined,
    failed,
    festivals: world.components.Campaign.festivalsServed[shop].length,
    festivalsWon: festivalsWon(world),
    stars,
    renown,
    rank: rankNumberOf(world),
    ending: endingOf(world),
    charms: potCharms(world).map(({ id }) => id),
    epilogues: epiloguesOf(world).map(({ id }) => id),
  };
}

export function printStanding(world: World, json: boolean): void {
  const standing = { ...figuresOf(world), hash: hashState(world) };
  if (json) printJson(standing);
  else
    printTable(
      ['Figure', 'Value'],
      Object.entries(standing).map(([name, value]) => [name, [value ?? []].flat().join(', ')]),
    );
}
