/** The one way in which a customer's business ends. */
import type { Outcome } from '#components/customers.ts';
import { childrenOf, despawn, detach } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { hasAcceptedOrder } from '#systems/orders/index.ts';
import { changeBond, REGULARS } from '#systems/regulars/index.ts';
import { noteInLedger } from '#systems/trade/index.ts';
import { setState } from './visits.ts';

export function endVisit(world: World, customer: Entity, outcome: Exclude<Outcome, 'none'>): void {
  const { Customer, Order, Quote, Marks, Posted, Route, Arrivals, Offer } = world.components;
  Customer.outcome[customer] = outcome;
  Arrivals.finished[shopOf(world)]++;
  if (outcome !== 'returning' && outcome !== 'settled') noteInLedger(world, outcome);
  if (outcome !== 'returning') for (const store of [Order, Quote, Marks, Posted]) detach(world, customer, store);
  for (const unanswered of childrenOf(world, customer, Offer)) despawn(world, unanswered);
  detach(world, customer, Route);
  setState(world, customer, 'reacting');
}

/** Declining costs nothing. Only a broken promise, or a refused refund, is held against the shop. */
export function endWithoutSale(world: World, customer: Entity): void {
  const { Customer } = world.components;
  if (Customer.state[customer] === 'complaining') {
    changeBond(world, Customer.id[customer], -tuned(world, REGULARS.bondForNoRefund), 'no refund');
    endVisit(world, customer, 'settled');
  } else if (hasAcceptedOrder(world, customer)) {
    changeBond(world, Customer.id[customer], -tuned(world, REGULARS.bondForLetDown), 'let down');
    endVisit(world, customer, 'failed');
  } else {
    endVisit(world, customer, 'declined');
  }
}
