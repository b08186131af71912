/** Changes to balances and to the ledger. */
import type { Tally } from '#components/core.ts';
import { MAX_BALANCE } from '#components/core/limits.ts';
import { attach, has } from '#components/entities.ts';
import type { Resource } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';

export function changeBalance(world: World, holder: Entity, resource: Resource, change: number): void {
  const { Stock } = world.components;
  const amounts = has(world, holder, Stock) ? Stock.amounts[holder] : {};
  const balance = Math.min(MAX_BALANCE, (amounts[resource] ?? 0) + change);
  attach(world, holder, Stock, { amounts: { ...amounts, [resource]: balance } });
}

export function noteInLedger(world: World, line: keyof Tally, amount = 1): void {
  const { Ledger } = world.components;
  const shop = shopOf(world);
  for (const tallies of [Ledger.today, Ledger.allTime]) {
    tallies[shop] = { ...tallies[shop], [line]: tallies[shop][line] + amount };
  }
}
