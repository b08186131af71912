/** Offers, and the sellers that carry them. */
import { type BuildingDef, type OfferDef, type Price, SUPPLIER } from '#components/data/content.ts';
import { INCENSE_BURNER } from '#components/data/layout.ts';
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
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
  const { Building, Stock, Zone } = world.components;
  const building = spawn(world);
  attach(world, building, Building, { id: def.id });
  if (def.grows) attach(world, building, Stock, { amounts: { [def.grows.resource]: 0 } });
  if (def.zone) {
    attach(world, building, Zone, { status: def.zone, radius: def.radius, ticksLeft: null });
    placeAt(world, building, INCENSE_BURNER);
  }
  for (const offer of offersSoldBy(world, def.id)) spawnOffer(world, building, offer);
  return building;
}
