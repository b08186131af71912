/**
 * The recipe that proves an order can be made was found anywhere in the stock. Four such would fill the counter with
 * odds and ends, so each is replaced, where it can be, by one from the kinds that are best to have in hand anyway.
 */
import type { Entity, World } from '#components/world.ts';
import { tuned } from '#systems/core/index.ts';
import { shelfOf } from '#systems/ingredients/index.ts';
import { recipeFrom } from '#systems/orders/index.ts';
import { counterPlacesOf, inPots, kindsNeeded, kindsOf, ordersForToday } from './queries.ts';
import { PANTRY } from './tuning.ts';

/** `ranked` has the ids of the stock, the most wanted first. */
export function reworkOrders(world: World, ranked: readonly string[]): void {
  const { Order } = world.components;
  const orders = ordersForToday(world).filter((customer) => Order.recipe[customer].length > 0);
  const settled = kindsOf(inPots(world));
  for (const customer of orders) {
    const kinds = [...new Set([...settled, ...ranked])].slice(0, counterPlacesOf(world));
    const isInHand = Order.recipe[customer].every((id) => kinds.includes(id));
    if (!isInHand) Order.recipe[customer] = recipeOfKinds(world, customer, kinds) ?? Order.recipe[customer];
    settled.push(...Order.recipe[customer]);
  }
}

/** An order that has just been accepted is made from the counter as it stands if it can be, so that no card has to go. */
export function reworkPromises(world: World, kinds: readonly string[]): void {
  const { Order } = world.components;
  const intruders = kindsNeeded(world).filter((id) => !kinds.includes(id));
  for (const customer of ordersForToday(world)) {
    const intrudes = Order.accepted[customer] && Order.recipe[customer].some((id) => intruders.includes(id));
    if (intrudes) Order.recipe[customer] = recipeOfKinds(world, customer, kinds) ?? Order.recipe[customer];
  }
}

function recipeOfKinds(world: World, customer: Entity, kinds: readonly string[]): string[] | null {
  const cards = shelfOf(world).filter(({ id }) => kinds.includes(id));
  return recipeFrom(world, customer, cards, tuned(world, PANTRY.counterSearchBudget));
}
