/** As the shop closes, most of tomorrow's customers put their orders up on the board. */
import { attach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf, tuned } from '#systems/core/index.ts';
import { placeOrder } from '#systems/orders/index.ts';
import { nextQuestPart, standingOf } from '#systems/regulars/index.ts';
import { walkInsOn } from './queries.ts';
import { CUSTOMERS } from './tuning.ts';
import { dealVisitor } from './visits.ts';

export function postOrders(world: World): void {
  const { Closing, Customer, Posted, Regular } = world.components;
  if (each(world, Closing).length === 0) return;
  const places = walkInsOn(world, dayOf(world) + 1) - tuned(world, CUSTOMERS.surprises);
  // Someone with a grudge gives no notice, and nobody has two orders open.
  const cross = each(world, Regular)
    .map((regular) => Regular.id[regular])
    .filter((id) => standingOf(world, id) === 'cross');
  for (let place = 0; place < places; place++) {
    const customer = dealVisitor(world, [...cross, ...each(world, Customer).map((known) => Customer.id[known])]);
    if (customer === undefined) return;
    placeOrder(world, customer, { story: nextQuestPart(world, customer), isPosted: true });
    attach(world, customer, Posted, {});
  }
}
