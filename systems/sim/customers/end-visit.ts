/** The one way in which a customer's business ends. */
import { noteInLedger } from '#actions/stock.ts';
import { setState } from '#actions/visits.ts';
import type { Outcome } from '#components/customers.ts';
import { detach } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { hasAcceptedOrder } from '#queries/customers.ts';
import { shopOf } from '#queries/shop.ts';

export function endVisit(world: World, customer: Entity, outcome: Exclude<Outcome, 'none'>): void {
  const { Customer, Order, Route, Arrivals } = world.components;
  Customer.outcome[customer] = outcome;
  Arrivals.finished[shopOf(world)]++;
  if (outcome !== 'returning') {
    noteInLedger(world, outcome);
    detach(world, customer, Order);
  }
  detach(world, customer, Route);
  setState(world, customer, 'reacting');
}

/** Going without a potion is a failure only where one was promised. */
export function endWithoutSale(world: World, customer: Entity): void {
  endVisit(world, customer, hasAcceptedOrder(world, customer) ? 'failed' : 'declined');
}
