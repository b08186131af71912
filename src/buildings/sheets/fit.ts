/** Fits the buildings, cauldrons and offers of a world that was saved with other sheets to today's. */
import { attach, childrenOf, despawn, detach, each, has, only, read, setOwner } from '#components/entities.ts';
import { SUPPLIER } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { firstPotionType } from '#prefabs/brewing.ts';
import { equipBuilding, offersSoldBy, spawnBuilding, spawnOffer } from '#prefabs/trade.ts';
import { readable } from '#src/save/worth.ts';
import { pouredHere, recipeIn } from '#systems/brewing/index.ts';
import { isStillKnown } from '#systems/brewing/rules/index.ts';
import { isBuilt } from '#systems/buildings/index.ts';
import { shopOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { findStatus } from '#systems/statuses/index.ts';
import { packCrate } from '#systems/supplier/index.ts';
import { changeBalance } from '#systems/trade/index.ts';
import { priceText } from '#systems/trade/rules/index.ts';

/** Unlike `emptyCauldron`, it pours nothing, since the rest of the world may not fit the sheets yet. */
function resetCauldron(world: World, cauldron: Entity): void {
  const { Cauldron, Ingredient, PotHistory } = world.components;
  detach(world, cauldron, PotHistory);
  for (const item of childrenOf(world, cauldron, Ingredient)) setOwner(world, item, shopOf(world));
  attach(world, cauldron, Cauldron, { ...read(Cauldron, cauldron), type: firstPotionType(world), moves: [] });
}

export function fitCauldrons(world: World): string[] {
  const { content } = world;
  return each(world, world.components.Cauldron).flatMap((cauldron) => {
    const recipe = recipeIn(world, cauldron);
    if (isStillKnown(recipe, content) && pouredHere(world, recipe).log.length === recipe.moves.length) return [];
    resetCauldron(world, cauldron);
    if (recipe.moves.length === 0) return [];
    return [t('lost.recipe')];
  });
}

export function fitBuildings(world: World): string[] {
  const { Building, Supplier, Zone } = world.components;
  const notes: string[] = [];
  reopenOffersOfLostBuildings(world);
  for (const building of each(world, Building)) {
    const id = Building.id[building];
    const def = world.content.buildings.get(id);
    if (def) {
      detach(world, building, Zone);
      equipBuilding(world, building, def);
      restock(world, building, id);
      continue;
    }
    const price = Building.price[building];
    for (const { resource, amount } of price) changeBalance(world, shopOf(world), resource, amount);
    notes.push(t('lost.upgrade', { lost: readable(id), isRefunded: price.length > 0, refund: priceText(price) }));
    const { Stock } = world.components;
    if (has(world, building, Stock) && Object.values(Stock.amounts[building]).some((amount) => amount > 0))
      notes.push(t('lost.unpicked', { lost: readable(id) }));
    demolish(world, building);
  }

  for (const def of world.content.buildings.values()) {
    if (def.starts && !isBuilt(world, def.id)) spawnBuilding(world, def);
  }
  restock(world, only(world, Supplier), SUPPLIER);
  return notes;
}

/** A building that was refunded can be bought again, should its row come back. */
function reopenOffersOfLostBuildings(world: World): void {
  const { boughtOnce } = world.components.Shop;
  const shop = shopOf(world);
  boughtOnce[shop] = boughtOnce[shop].filter((id) => {
    const def = world.content.offers.get(id);
    return def?.grants !== 'building' || isBuilt(world, def.item);
  });
}

/** The row that named its status is gone, so this takes the status of the building's own id, unless another gives it. */
function withdrawStatus(world: World, id: string): void {
  const { buildings } = world.content;
  const isStillGiven = [...buildings.values()].some((def) => def.shopStatus === id && isBuilt(world, def.id));
  const status = findStatus(world, shopOf(world), id);
  if (status !== undefined && !isStillGiven) despawn(world, status);
}

function demolish(world: World, building: Entity): void {
  const { Building, Cauldron, InUse } = world.components;
  withdrawStatus(world, Building.id[building]);
  for (const cauldron of childrenOf(world, building, Cauldron)) resetCauldron(world, cauldron);
  despawn(world, building);
  if (each(world, InUse).length === 0) attach(world, only(world, Cauldron), InUse, {});
}

/** Replaces a seller's offers with today's, keeping what was sold out, bought for good, or packed. */
function restock(world: World, seller: Entity, sellerId: string): void {
  const { Offer, Packed, Shop } = world.components;
  const isKeptSingle = (offer: Entity) =>
    Offer.id[offer].includes(':') &&
    (Offer.grants[offer] === 'boughtCharm' ? world.content.charms : world.content.ingredients).has(Offer.item[offer]);
  const old = childrenOf(world, seller, Offer).filter((offer) => !isKeptSingle(offer));
  const soldOut = new Set(old.filter((offer) => Offer.soldOut[offer]).map((offer) => Offer.id[offer]));
  const packed = new Map(each(world, Packed).map((offer) => [Offer.id[offer], Packed.ingredients[offer]]));
  for (const offer of old) despawn(world, offer);

  for (const def of offersSoldBy(world, sellerId)) {
    if (def.limit === 'once' && Shop.boughtOnce[shopOf(world)].includes(def.id)) continue;
    const offer = spawnOffer(world, seller, def);
    Offer.soldOut[offer] = soldOut.has(def.id);
    // A crate that no longer has its row's size is packed afresh.
    const contents = packed.get(def.id)?.flatMap((id) => world.content.ingredients.get(id) ?? []);
    if (def.grants === 'crate' && contents?.length === def.amount) packCrate(world, offer, contents);
  }
}
