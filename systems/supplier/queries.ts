/** Which offers are on sale. */
import { childrenOf } from '#components/entities.ts';
import { isCellarOffer, type OfferDef } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { isBuilt } from '#systems/buildings/index.ts';
import { isCellarOpen } from '#systems/cellar/index.ts';
import { hasOpened, isMarket, isUnlockedEarly } from '#systems/core/index.ts';
import { isDeskOpen } from '#systems/desk/index.ts';
import { hasReached } from '#systems/renown/index.ts';
import { offerDef } from '#systems/trade/index.ts';

export const isInk = ({ grants, item }: Pick<OfferDef, 'grants' | 'item'>): boolean =>
  grants === 'resource' && item === 'ink';

const MARKET_GOODS: readonly OfferDef['grants'][] = ['crate', 'boughtCharm', 'round', 'refund', 'potion'];

export function isUnlocked(world: World, def: OfferDef): boolean {
  if (isMarket(world) && !MARKET_GOODS.includes(def.grants)) return false;
  const hasRequired = !def.requires || isBuilt(world, def.requires);
  const awaitsItsPart = (isInk(def) && !isDeskOpen(world)) || (isCellarOffer(def) && !isCellarOpen(world));
  const isTooEarly = (awaitsItsPart || !hasReached(world, def.rank)) && !isUnlockedEarly(world, 'offers');
  const isRuledOut = def.excludes.some((id) => isBuilt(world, id));
  return hasRequired && !isRuledOut && !isTooEarly && hasOpened(world, 'offers', def.day);
}

/** The unlocked offers of the supplier, a building or a customer. */
export function offersOf(world: World, seller: Entity): Entity[] {
  return childrenOf(world, seller, world.components.Offer).filter((offer) => isUnlocked(world, offerDef(world, offer)));
}
