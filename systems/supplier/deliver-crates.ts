/** Overnight, ordered crates arrive, accepted orders are provided for, and a bare shelf gets a neighbour's basket. */
import { childrenOf, each, only } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnDelivery, spawnIngredient } from '#prefabs/ingredients.ts';
import { bareCapacityOf } from '#systems/brewing/index.ts';
import { isNewDay, tuned, withDice } from '#systems/core/index.ts';
import { priceOfIngredient, stockOf, suppliersRange } from '#systems/ingredients/index.ts';
import { drawCrate } from '#systems/ingredients/rules/index.ts';
import { ORDERS, ordersToBrew } from '#systems/orders/index.ts';
import { solve } from '#systems/solver/rules/index.ts';
import { crateRequestOf, noveltiesOf } from './crate-request.ts';
import { planDelivery, type Provision } from './rules/delivery.ts';
import { DELIVERIES } from './tuning.ts';

type Hand = readonly IngredientDef[];

const idsOf = (hand: Hand) => hand.map(({ id }) => id);

export function deliverCrates(world: World): void {
  if (!isNewDay(world)) return;
  const { Delivery, NewDay } = world.components;
  const day = NewDay.day[only(world, NewDay)];
  const crates = each(world, Delivery).filter((crate) => Delivery.kind[crate] === 'crate' && !Delivery.arrived[crate]);
  // Those from the panel, or from a seller who does not show them, are drawn now as one set.
  const unseen = crates.filter((crate) => childrenOf(world, crate).length === 0);
  const size = unseen.reduce((sum, crate) => sum + Delivery.size[crate], 0);
  const customers = ordersToBrew(world);
  const stock = stockOf(world);
  const plan = withDice(world, 'crates', (dice) =>
    planDelivery(dice, crateRequestOf(world, day, size, noveltiesOf(world, dice, day).slice(0, 1))),
  );
  const drawn = idsOf(plan.crate);
  for (const crate of unseen) for (const id of drawn.splice(0, Delivery.size[crate])) spawnIngredient(world, crate, id);
  for (const crate of crates) Delivery.arrived[crate] = true;
  provideFor(world, customers, plan.provisions);
  if (crates.length === 0 && !canBrewAnything(world, stock)) sendBasket(world);
}

function provideFor(world: World, customers: readonly Entity[], provisions: readonly Provision[]): void {
  const { Order } = world.components;
  for (const [index, { recipe, advanced }] of provisions.entries()) {
    const customer = customers[index];
    Order.recipe[customer] = idsOf(recipe);
    if (advanced.length === 0) continue;
    const price = advanced.reduce((sum, def) => sum + priceOfIngredient(world, def), 0);
    // At least a coin, because the price is also the mark that the advance has been made.
    Order.advance[customer] += Math.max(1, Math.round(price));
  }
  const sent = provisions.flatMap(({ advanced }) => idsOf(advanced));
  if (sent.length > 0) spawnDelivery(world, sent, 'advance');
}

function canBrewAnything(world: World, hand: Hand): boolean {
  const { best } = solve({
    hand,
    order: null,
    capacity: bareCapacityOf(world),
    leastPotency: tuned(world, DELIVERIES.basketBelowPotency),
    takesFirst: true,
    budget: tuned(world, ORDERS.orderSearchBudget),
  });
  return best !== null;
}

function sendBasket(world: World): void {
  const size = tuned(world, DELIVERIES.basketSize);
  const request = { range: suppliersRange(world, 1), size, kinds: size, oddityChance: 0 };
  const basket = withDice(world, 'crates', (dice) => drawCrate(dice, request));
  if (basket.length > 0) spawnDelivery(world, idsOf(basket), 'basket');
}
