/** With the shop's growth stat, one planter ripens something more as it opens, even if it is full. */
import { rowOf } from '#components/core/content.ts';
import { each } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { statOf } from '#systems/statuses/index.ts';
import { balanceOf, changeBalance } from '#systems/trade/index.ts';

export function ripenOnOpening(world: World): void {
  const { Opening, Building, Stock } = world.components;
  for (const shop of each(world, Opening)) {
    const isRipe = (grower: Entity) => {
      const { grows, holds } = rowOf(world.content.buildings, Building.id[grower]);
      return !grows || balanceOf(world, grower, grows.resource) > holds;
    };
    const grower = each(world, Building, Stock).find((building) => !isRipe(building));
    const grows = grower === undefined ? null : rowOf(world.content.buildings, Building.id[grower]).grows;
    if (grower !== undefined && grows)
      changeBalance(world, grower, grows.resource, Math.floor(statOf(world, shop, 'growth')));
  }
}
