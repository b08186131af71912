/** With the shop's growth stat, one planter ripens something more as it opens, even if it is full. */
import { rowOf } from '#components/core/content.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { statOf } from '#systems/statuses/index.ts';
import { balanceOf, changeBalance } from '#systems/trade/index.ts';

export function ripenOnOpening(world: World): void {
  const { Opening, Building, Stock } = world.components;
  for (const shop of each(world, Opening)) {
    for (const building of each(world, Building, Stock)) {
      const { grows, holds } = rowOf(world.content.buildings, Building.id[building]);
      if (!grows || balanceOf(world, building, grows.resource) > holds) continue;
      changeBalance(world, building, grows.resource, Math.floor(statOf(world, shop, 'growth')));
      break;
    }
  }
}
