/** Reads about stock and offers: what they cost, and who would pay. */
import { rowOf } from '#components/core/content.ts';
import { childrenOf, has, ownerOf, read } from '#components/entities.ts';
import type { OfferDef, Price, Resource } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';

/** An offer's costs, totalled by resource. */
export function priceOf(world: World, offer: Entity): Price[] {
  const { Cost } = world.components;
  const totals = new Map<Resource, number>();
  for (const cost of childrenOf(world, offer, Cost)) {
    totals.set(Cost.resource[cost], (totals.get(Cost.resource[cost]) ?? 0) + Cost.amount[cost]);
  }
  return [...totals].map(([resource, amount]) => ({ resource, amount }));
}

/** Whose stock a resource comes out of: the payer's, else the offer's, else that of whatever owns the offer. */
export function sourceOf(world: World, offer: Entity, payer: Entity, resource: Resource): Entity | undefined {
  const { Stock } = world.components;
  const holds = (entity: Entity) => has(world, entity, Stock) && resource in Stock.amounts[entity];
  if (holds(payer)) return payer;

  let local: Entity | undefined = offer;
  while (local !== undefined && !holds(local)) local = ownerOf(world, local);
  return local;
}

/** What is missing for this purchase; empty when it can be paid. */
export function shortfallOf(world: World, offer: Entity, payer: Entity): Price[] {
  return priceOf(world, offer)
    .map(({ resource, amount }) => {
      const source = sourceOf(world, offer, payer, resource);
      return { resource, amount: amount - (source === undefined ? 0 : balanceOf(world, source, resource)) };
    })
    .filter((missing) => missing.amount > 0);
}

export const isFromSheet = (world: World, offer: Entity): boolean =>
  world.content.offers.has(world.components.Offer.id[offer]);

/** An offer's row. One that was made up in play, a single ingredient, a charm or a refund, is described as if it had one. */
export function offerDef(world: World, offer: Entity): OfferDef {
  const terms = read(world.components.Offer, offer);
  if (isFromSheet(world, offer)) return rowOf(world.content.offers, terms.id);
  const { ingredients, charms } = world.content;
  const sheet = terms.grants === 'ingredient' ? ingredients : terms.grants === 'boughtCharm' ? charms : null;
  const single = sheet?.get(terms.item);
  return {
    ...terms,
    name: single?.name ?? 'Refund',
    text: single?.text ?? '',
    phases: [single ? 'evening' : 'open'],
    sellers: [],
    costs: priceOf(world, offer),
    day: 1,
    requires: '',
    rank: '',
    excludes: [],
  };
}

export function balanceOf(world: World, holder: Entity, resource: Resource): number {
  return world.components.Stock.amounts[holder][resource] ?? 0;
}
