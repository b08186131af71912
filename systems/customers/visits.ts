/** Starting a customer's visit, and moving it from state to state. */
import { rowOf } from '#components/core/content.ts';
import { DOORWAY, OUTSIDE, type Point } from '#components/core/layout.ts';
import type { CustomerState } from '#components/customers.ts';
import { attach, each, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnCustomer } from '#prefabs/customers.ts';
import { placeAt } from '#prefabs/places.ts';
import { shopOf, tuned, withDice } from '#systems/core/index.ts';
import { shuffled } from '#systems/core/rules/index.ts';
import { PAY } from '#systems/orders/index.ts';
import { rebuildStats, shareOf } from '#systems/statuses/index.ts';
import { CUSTOMERS } from './tuning.ts';

export function setState(world: World, customer: Entity, state: CustomerState): void {
  const { Customer } = world.components;
  Customer.state[customer] = state;
  Customer.ticksInState[customer] = 0;
}

export function walkTo(world: World, walker: Entity, { x, z }: Point): void {
  attach(world, walker, world.components.Route, { goal: { x, z }, waypoints: [], blockedTicks: 0 });
}

export function letIn(world: World, customer: Entity): void {
  const { Customer, Vitality, Stock } = world.components;
  Customer.outcome[customer] = 'none';
  Vitality.value[customer] = shareOf(world, 'firstImpression', tuned(world, CUSTOMERS.startingMood));
  Stock.amounts[customer] = { coins: tuned(world, PAY.customerPurse) };
  rebuildStats(world, customer);
  placeAt(world, customer, OUTSIDE);
  walkTo(world, customer, DOORWAY);
  setState(world, customer, 'entering');
  world.events.push({ type: 'customerEntered', customer: serialOf(world, customer) });
}

/** Deals the next face from the deck, passing over anyone who is here already or has an order open. */
export function letInWalkIn(world: World): void {
  const { Arrivals, Customer } = world.components;
  const shop = shopOf(world);
  const { customers } = world.content;
  const engaged = new Set(each(world, Customer).map((customer) => Customer.id[customer]));
  const regulars = [...customers.values()].filter((def) => def.regular).map((def) => def.id);
  const isFree = (id: string) => regulars.includes(id) && !engaged.has(id);

  let deck = Arrivals.deck[shop];
  if (!deck.some(isFree)) deck = withDice(world, 'visitors', (dice) => shuffled(dice, regulars));
  const id = deck.find(isFree) ?? deck.at(0);
  if (id === undefined) return;
  Arrivals.deck[shop] = deck.filter((other) => other !== id);
  letIn(world, spawnCustomer(world, rowOf(customers, id)));
}
