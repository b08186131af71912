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

/** The mood and the purse that they set out with. An order on the board is priced by them too. */
function makeReady(world: World, customer: Entity): void {
  const { Vitality, Stock } = world.components;
  Vitality.value[customer] = shareOf(world, 'firstImpression', tuned(world, CUSTOMERS.startingMood));
  Stock.amounts[customer] = { coins: tuned(world, PAY.customerPurse) };
  rebuildStats(world, customer);
}

export function letIn(world: World, customer: Entity): void {
  world.components.Customer.outcome[customer] = 'none';
  makeReady(world, customer);
  placeAt(world, customer, OUTSIDE);
  walkTo(world, customer, DOORWAY);
  setState(world, customer, 'entering');
  world.events.push({ type: 'customerEntered', customer: serialOf(world, customer) });
}

export function letInWalkIn(world: World): void {
  const customer = dealVisitor(world);
  if (customer !== undefined) letIn(world, customer);
}

/** Deals the next face from the deck, passing over anyone who is here already, has an order open, or is `shy`. */
export function dealVisitor(world: World, shy: readonly string[] = []): Entity | undefined {
  const { Arrivals, Customer } = world.components;
  const shop = shopOf(world);
  const { customers } = world.content;
  const engaged = new Set([...shy, ...each(world, Customer).map((customer) => Customer.id[customer])]);
  const regulars = [...customers.values()].filter((def) => def.regular).map((def) => def.id);
  const isFree = (id: string) => regulars.includes(id) && !engaged.has(id);

  let deck = Arrivals.deck[shop];
  if (!deck.some(isFree)) deck = withDice(world, 'visitors', (dice) => shuffled(dice, regulars));
  const id = deck.find(isFree) ?? deck.find((other) => !shy.includes(other));
  if (id === undefined) return undefined;
  Arrivals.deck[shop] = deck.filter((other) => other !== id);
  const customer = spawnCustomer(world, rowOf(customers, id));
  makeReady(world, customer);
  return customer;
}
