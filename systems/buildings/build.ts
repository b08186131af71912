/** Adds a building to the shop, and gives the shop its status. */
import { rowOf } from '#components/core/content.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnBuilding } from '#prefabs/trade.ts';
import { shopOf } from '#systems/core/index.ts';
import { applyStatus, findStatus } from '#systems/statuses/index.ts';
import { redeem } from '#systems/trade/index.ts';
import { isBuilt } from './queries.ts';

export function build(world: World, shop: Entity, id: string): void {
  const def = rowOf(world.content.buildings, id);
  spawnBuilding(world, def);
  if (def.shopStatus) applyStatus(world, shop, def.shopStatus);
  world.events.push({ type: 'built', building: id });
}

/** For buildings that stand without having been built: a new shop's, and those whose row has changed. */
export function grantStatusesOfBuildings(world: World): void {
  const shop = shopOf(world);
  for (const { id, shopStatus } of world.content.buildings.values()) {
    const isOwed = shopStatus !== '' && isBuilt(world, id) && findStatus(world, shop, shopStatus) === undefined;
    if (isOwed) applyStatus(world, shop, shopStatus);
  }
}

export function redeemBuildings(world: World): void {
  redeem(world, 'building', ({ item }, buyer) => build(world, buyer, item));
}
