/** As a market day closes, the week is lost, or won, or goes on to the next day's rank and twist. */
import { attach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { rebuildContents } from '#systems/brewing/index.ts';
import { dayOf } from '#systems/core/index.ts';
import { festivalsWon } from '#systems/festivals/index.ts';
import { starsShort, TRADING_DAYS, twistOn } from './queries.ts';

export function closeMarketDay(world: World): void {
  const { Market, Closing, ShopTwist } = world.components;
  for (const shop of each(world, Market, Closing)) {
    const day = dayOf(world);
    if (day > TRADING_DAYS) Market.state[shop] = festivalsWon(world) > 0 ? 'won' : 'outbrewed';
    else if (starsShort(world) > 0) Market.state[shop] = 'short of stars';
    else {
      Market.rank[shop]++;
      // Already tonight, since tomorrow's orders and crates are proved under it.
      attach(world, shop, ShopTwist, { id: twistOn(world, day + 1) });
      rebuildContents(world);
    }
  }
}
