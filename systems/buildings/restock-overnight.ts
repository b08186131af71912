/** Overnight, planters grow and daily offers come back. */
import { rowOf } from '#components/core/content.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { balanceOf, isNewDay } from '#systems/core/queries.ts';
import { changeBalance } from '#systems/trade/stock.ts';

export function restockOvernight(world: World): void {
  if (!isNewDay(world)) return;
  const { Offer, Building, Stock } = world.components;
  for (const offer of each(world, Offer)) Offer.soldOut[offer] = false;

  for (const building of each(world, Building, Stock)) {
    const { grows, holds } = rowOf(world.content.buildings, Building.id[building]);
    if (!grows) continue;
    const room = Math.max(0, holds - balanceOf(world, building, grows.resource));
    changeBalance(world, building, grows.resource, Math.min(grows.amount, room));
  }
}
