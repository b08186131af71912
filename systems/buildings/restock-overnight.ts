/** Overnight, planters grow and daily offers come back. */
import { rowOf } from '#components/core/content.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf, isNewDay } from '#systems/core/index.ts';
import { balanceOf, changeBalance } from '#systems/trade/index.ts';

export function restockOvernight(world: World): void {
  if (!isNewDay(world)) return;
  const { Offer, Building, Stock } = world.components;
  for (const offer of each(world, Offer)) Offer.soldOut[offer] = false;

  for (const building of each(world, Building, Stock)) {
    const { grows, nights, holds } = rowOf(world.content.buildings, Building.id[building]);
    // The first night counts, so that a planter bought on day 1 has a herb on day 2.
    if (!grows || (dayOf(world) - 1) % nights !== 0) continue;
    const room = Math.max(0, holds - balanceOf(world, building, grows.resource));
    changeBalance(world, building, grows.resource, Math.min(grows.amount, room));
  }
}
