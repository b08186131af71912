/** What a list of saves shows about a game. */
import type { Phase } from '#components/core/time.ts';
import type { MARKET_STATES } from '#components/market.ts';
import type { World } from '#components/world.ts';
import { packsOf } from '#src/content/load.ts';
import { dayOf, isTuned, phaseOf, shopOf } from '#systems/core/index.ts';
import { marketOf } from '#systems/market/index.ts';
import { balanceOf } from '#systems/trade/index.ts';

export interface Summary {
  readonly name: string;
  readonly day: number;
  readonly phase: Phase;
  readonly coins: number;
  /** Whether the workbench has changed it. */
  readonly isTuned: boolean;
  /** Of a market week; null for a campaign. */
  readonly marketState: (typeof MARKET_STATES)[number] | null;
  /** Their names. */
  readonly packs: readonly string[];
}

export function summarise(world: World): Summary {
  const shop = shopOf(world);
  const name = world.components.Shop.name[shop];
  return {
    name,
    day: dayOf(world),
    phase: phaseOf(world),
    coins: balanceOf(world, shop, 'coins'),
    isTuned: isTuned(world),
    marketState: marketOf(world)?.state ?? null,
    packs: packsOf(world.content).map((pack) => pack.name),
  };
}
