/** Offers, and the sellers that carry them. */
import { INCENSE_BURNER } from '#components/core/layout.ts';
import { attach, has, setOwner, spawn } from '#components/entities.ts';
import { type BuildingDef, type OfferDef, type Price, SUPPLIER } from '#components/trade/rows.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { spawnCauldron } from './brewing.ts';
import { placeAt } from './places.ts';

export type OfferTerms = Omit<RowOf<'Offer'>, 'soldOut'> & { readonly costs: readonly Price[] };

export function spawnOffer(world: World, owner: Entity, terms: OfferTerms): Entity {
  const { Offer, Cost } = world.components;
  const offer = spawn(world, owner);
  attach(world, offer, Offer, { ...terms, soldOut: false });
  for (const price of terms.costs) attach(world, spawn(world, offer), Cost, price);
  return offer;
}

export function offersSoldBy(world: World, sellerId: string): OfferDef[] {
  return [...world.content.offers.values()].filter((offer) => offer.sellers.includes(sellerId));
}

export function spawnSupplier(world: World): Entity {
  const supplier = spawn(world);
  attach(world, supplier, world.components.Supplier, {});
  for (const offer of offersSoldBy(world, SUPPLIER)) spawnOffer(world, supplier, offer);
  return supplier;
}

export function spawnBuilding(world: World, def: BuildingDef): Entity {
  const building = spawn(world);
  const offers = [...world.content.offers.values()];
  const soldAs = offers.find((offer) => offer.grants === 'building' && offer.item === def.id);
  attach(world, building, world.components.Building, { id: def.id, price: [...(soldAs?.costs ?? [])] });
  equipBuilding(world, building, def);
  if (def.cauldron) setOwner(world, spawnCauldron(world, true), building);
  for (const offer of offersSoldBy(world, def.id)) spawnOffer(world, building, offer);
  return building;
}

/** Gives a building the stock and the zone that its row calls for, keeping any stock that it has. */
export function equipBuilding(world: World, building: Entity, def: BuildingDef): void {
  const { Stock, Zone } = world.components;
  if (def.grows) {
    const held = has(world, building, Stock) ? Stock.amounts[building] : {};
    attach(world, building, Stock, { amounts: { [def.grows.resource]: 0, ...held } });
  }
  if (def.zone) {
    attach(world, building, Zone, { status: def.zone, radius: def.radius, ticksLeft: null });
    placeAt(world, building, INCENSE_BURNER);
  }
}
