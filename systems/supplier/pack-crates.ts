/** Each evening the supplier packs the crates on sale, so that they are seen before they are bought. */
import { FLAVORS } from '#components/effects/language.ts';
import { attach, childrenOf, despawn, has, only, spawn, takeAll } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { emptyPot } from '#systems/brewing/rules/index.ts';
import { dayOf, isNewDay, phaseOf, tuned, withDice } from '#systems/core/index.ts';
import { shuffled } from '#systems/core/rules/index.ts';
import { comingFestival, demandsOf } from '#systems/festivals/index.ts';
import { priceOfIngredient, PRICES, suppliersRange } from '#systems/ingredients/index.ts';
import { offerDef } from '#systems/trade/index.ts';
import { crateRequestOf, noveltiesOf } from './crate-request.ts';
import { isUnlocked } from './queries.ts';
import { type OpenOrder, planDelivery } from './rules/delivery.ts';

export function packCrates(world: World): void {
  if (phaseOf(world) !== 'evening') return;
  const { Supplier, Offer, Packed } = world.components;
  if (isNewDay(world)) {
    takeAll(world, Packed);
    return;
  }
  const isEmptyCrate = (offer: Entity) =>
    Offer.grants[offer] === 'crate' && !Offer.soldOut[offer] && !has(world, offer, Packed);
  const crates = childrenOf(world, only(world, Supplier), Offer)
    .filter(isEmptyCrate)
    .filter((offer) => isUnlocked(world, offerDef(world, offer)));
  if (crates.length === 0) return;
  const tomorrow = dayOf(world) + 1;
  const briefs = briefsOn(world, tomorrow);
  withDice(world, 'crates', (dice) => {
    const novelties = noveltiesOf(world, dice, tomorrow);
    const range = suppliersRange(world, tomorrow);
    const flavors = shuffled(dice, FLAVORS).filter((flavor) => range.some(({ consumes }) => consumes.includes(flavor)));
    for (const [place, offer] of crates.entries()) {
      // Each has another novelty and leans to another flavor, so that they differ in more than size.
      const request = crateRequestOf(world, tomorrow, Offer.amount[offer], novelties.slice(place, place + 1));
      const leanings = flavors.slice(place, place + 1);
      packCrate(
        world,
        offer,
        planDelivery(dice, { ...request, leanings, orders: [...request.orders, ...briefs] }).crate,
      );
    }
  });
}

/** On the eve of a festival, the crates are packed so that all its briefs can be met too. */
function briefsOn(world: World, day: number): OpenOrder[] {
  const festival = comingFestival(world);
  if (festival?.day !== day) return [];
  return demandsOf(world, festival).map(({ type, condition, twist, capacity }) => ({
    start: emptyPot(type, world.content, [], twist),
    order: condition,
    leastPotency: 1,
    capacity,
    recipe: [],
    mayAdvance: false,
    isPromised: false,
  }));
}

/** Its row's price is for common ingredients. Anything rarer adds what it is worth above them. */
export function packCrate(world: World, offer: Entity, contents: readonly IngredientDef[]): void {
  const { Packed, Cost } = world.components;
  const common = tuned(world, PRICES.commonPrice);
  const extra = contents.reduce((sum, def) => sum + Math.max(0, priceOfIngredient(world, def) - common), 0);
  const { costs } = offerDef(world, offer);
  for (const cost of childrenOf(world, offer, Cost)) despawn(world, cost);
  for (const price of [...costs, { resource: 'coins', amount: extra } as const])
    attach(world, spawn(world, offer), Cost, price);
  attach(world, offer, Packed, { ingredients: contents.map(({ id }) => id) });
}
