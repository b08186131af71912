/** The purchases that bots choose from. */
import { each, only, serialOf } from '#components/entities.ts';
import type { OfferDef } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { type Command, refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/index.ts';
import { shelfOf } from '#systems/ingredients/index.ts';
import { nightOnTheShelf } from '#systems/shelf/index.ts';
import { offersOf } from '#systems/supplier/index.ts';
import { offerDef, priceOf, shortfallOf } from '#systems/trade/index.ts';

type Grant = OfferDef['grants'];

export function firstLegal(world: World, ...commands: Command[]): Command | null {
  return commands.find((command) => !refusalOf(world, command)) ?? null;
}

export function buying(world: World, offers: readonly Entity[]): Command[] {
  return offers.map((offer) => ({ type: 'buy', offer: serialOf(world, offer) }));
}

function granting(world: World, sellers: readonly Entity[], grants: Grant): Entity[] {
  const offers = sellers.flatMap((seller) => offersOf(world, seller));
  return offers.filter((offer) => world.components.Offer.grants[offer] === grants);
}

export function fromBuildings(world: World, grants: Grant): Command[] {
  return buying(world, granting(world, each(world, world.components.Building), grants));
}

/** The cheapest first. */
export function fromSupplier(world: World, grants: Grant): Entity[] {
  const offers = granting(world, [only(world, world.components.Supplier)], grants);
  return offers.sort((first, second) => coinsFor(world, first) - coinsFor(world, second));
}

function coinsFor(world: World, offer: Entity): number {
  return priceOf(world, offer).find(({ resource }) => resource === 'coins')?.amount ?? 0;
}

/** Crates toward waking with this many ingredients: the smallest that is enough, or else the largest to be had. */
export function restocking(world: World, wanted: number): Command[] {
  const { Delivery, Offer } = world.components;
  const { spoiling, overflowing } = nightOnTheShelf(world);
  const ordered = each(world, Delivery).reduce((sum, crate) => sum + Delivery.size[crate], 0);
  const lacking = wanted - ordered - (shelfOf(world).length - spoiling.length - overflowing.length);
  if (lacking <= 0) return [];
  const crates = fromSupplier(world, 'crate');
  return buying(world, [...crates.filter((crate) => Offer.amount[crate] >= lacking), ...crates.toReversed()]);
}

/** The cheapest first, without those that lack a material of which no more is sold today. */
export function upgradesWithinReach(world: World): Entity[] {
  const { Offer } = world.components;
  const materials = fromSupplier(world, 'resource').filter((offer) => !Offer.soldOut[offer]);
  const onSale = ['coins', ...materials.map((offer) => Offer.item[offer])];
  return fromSupplier(world, 'building').filter((upgrade) =>
    shortfallOf(world, upgrade, shopOf(world)).every(({ resource }) => onSale.includes(resource)),
  );
}

/** The upgrade itself, or, once its coins are there, the materials that it lacks. */
export function savingFor(world: World, upgrade: Entity | undefined): Command[] {
  if (upgrade === undefined) return [];
  const lacking: string[] = shortfallOf(world, upgrade, shopOf(world)).map(({ resource }) => resource);
  if (lacking.includes('coins')) return [];
  const materials = fromSupplier(world, 'resource').filter((offer) => lacking.includes(offerDef(world, offer).item));
  return buying(world, [upgrade, ...materials]);
}
