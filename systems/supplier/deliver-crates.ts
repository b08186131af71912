/** Overnight, ordered crates are filled, accepted orders are provided for, and a bare shelf gets a neighbour's basket. */
import { each, only } from '#components/entities.ts';
import { type IngredientDef, isFromCellarOnly } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnDelivery, spawnIngredient } from '#prefabs/ingredients.ts';
import { capacityOf, emptyPotOf } from '#systems/brewing/index.ts';
import { isNewDay, tuned, withDice } from '#systems/core/index.ts';
import { type Dice, shuffled } from '#systems/core/rules/index.ts';
import { bookOf, priceOfIngredient, stockOf, suppliersRange } from '#systems/ingredients/index.ts';
import { drawCrate } from '#systems/ingredients/rules/index.ts';
import { canBeAdvanced, conditionOf, ORDERS, ordersToBrew } from '#systems/orders/index.ts';
import { solve } from '#systems/solver/rules/index.ts';
import { type DeliveryPlan, type OpenOrder, planDelivery, type Provision } from './rules/delivery.ts';
import { DELIVERIES } from './tuning.ts';

type Hand = readonly IngredientDef[];

/** A delivery brings one new ingredient, and another for each so many that it holds. */
const INGREDIENTS_PER_NOVELTY = 18;

const idsOf = (hand: Hand) => hand.map(({ id }) => id);

export function deliverCrates(world: World): void {
  if (!isNewDay(world)) return;
  const { Delivery } = world.components;
  const crates = each(world, Delivery).filter((crate) => Delivery.kind[crate] === 'crate' && !Delivery.arrived[crate]);
  const customers = ordersToBrew(world);
  const stock = stockOf(world);
  const plan = withDice(world, 'crates', (dice) => planNight(world, dice, crates, customers));

  fill(world, crates, plan.crate);
  provideFor(world, customers, plan.provisions);
  if (crates.length === 0 && !canBrewAnything(world, stock)) sendBasket(world);
}

/** The night's crates are drawn as one set, since they are unpacked onto one shelf. */
function planNight(world: World, dice: Dice, crates: readonly Entity[], customers: readonly Entity[]): DeliveryPlan {
  const { Delivery, NewDay, Supplier } = world.components;
  const day = NewDay.day[only(world, NewDay)];
  const size = crates.reduce((sum, crate) => sum + Delivery.size[crate], 0);
  const leaning = Supplier.leaning[only(world, Supplier)];
  return planDelivery(dice, {
    range: suppliersRange(world, day),
    size,
    shelf: stockOf(world),
    novelties: noveltiesOf(world, dice, day).slice(0, 1 + Math.floor(size / INGREDIENTS_PER_NOVELTY)),
    leanings: leaning === null ? [] : [leaning],
    kinds: tuned(world, DELIVERIES.kindsInHand),
    oddityChance: tuned(world, DELIVERIES.oddityChance),
    orders: customers.map((customer) => openOrderOf(world, customer, day)),
    setsDrawn: tuned(world, DELIVERIES.cratesDrawn),
    setsChecked: tuned(world, DELIVERIES.cratesChecked),
    budget: tuned(world, ORDERS.crateSearchBudget),
  });
}

/** What this day unlocks, and then whatever older ones the keeper has yet to meet. */
function noveltiesOf(world: World, dice: Dice, day: number): IngredientDef[] {
  const met = world.components.Book.met[bookOf(world)];
  const range = shuffled(dice, suppliersRange(world, day));
  return [...range.filter((def) => def.day === day), ...range.filter((def) => def.day < day && !met.includes(def.id))];
}

function openOrderOf(world: World, customer: Entity, day: number): OpenOrder {
  const { Order } = world.components;
  const { content } = world;
  const recipe = Order.recipe[customer].flatMap((id) => content.ingredients.get(id) ?? []);
  const isDue = Order.dueDay[customer] <= day;
  return {
    start: emptyPotOf(world, Order.type[customer]),
    order: conditionOf(world, customer),
    leastPotency: Order.potency[customer],
    capacity: capacityOf(world),
    // Before it is due, an order must not count on what could spoil, or be used up and not sent again.
    mayUse: (def) => isDue || (def.keeps === null && !isFromCellarOnly(content, def)),
    recipe,
    // Not before the day, or the keeper could use it up meanwhile and have no second lot.
    mayAdvance: isDue && canBeAdvanced(world, customer),
  };
}

function fill(world: World, crates: readonly Entity[], contents: Hand): void {
  const { Delivery } = world.components;
  const unpacked = idsOf(contents);
  for (const crate of crates) {
    for (const id of unpacked.splice(0, Delivery.size[crate])) spawnIngredient(world, crate, id);
    Delivery.arrived[crate] = true;
  }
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
    capacity: capacityOf(world),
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
