/** Reads about who is in the shop, and who is still to come. */
import { SPOT_NAMES } from '#components/core/layout.ts';
import { isFestivalDay } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { dayOf, shopOf, tuned } from '#systems/core/index.ts';
import { ORDERS } from '#systems/orders/index.ts';
import { shareOf, statOf } from '#systems/statuses/index.ts';
import { CUSTOMERS } from './tuning.ts';

export function customersInShop(world: World): readonly Entity[] {
  return each(world, world.components.Customer, world.components.Position);
}

/** Those outside whose order is due. */
export const dueBack = (world: World): Entity[] =>
  dueBy(world, dayOf(world)).filter((customer) => world.components.Customer.state[customer] === 'away');

/** All whose order is due by this day, and who have gone or are going away until then. */
function dueBy(world: World, day: number): Entity[] {
  const { Customer, Order } = world.components;
  const isExpected = (customer: Entity) =>
    Customer.state[customer] === 'away' || Customer.outcome[customer] === 'returning';
  return each(world, Customer, Order).filter((customer) => isExpected(customer) && Order.dueDay[customer] <= day);
}

/** How many the shop draws on this day, before the limit on orders. Nobody shops on a festival day. */
function visitorsOn(world: World, day: number): number {
  if (isFestivalDay(day) && [...world.content.stories.values()].some(({ kind }) => kind === 'festival')) return 0;
  const every = tuned(world, CUSTOMERS.extraVisitorEvery);
  const extra = every > 0 ? Math.floor((day - 1) / every) : 0;
  const usual = Math.min(tuned(world, CUSTOMERS.firstDayVisitors) + extra, tuned(world, CUSTOMERS.mostVisitors));
  return usual + Math.floor(statOf(world, shopOf(world), 'visitors'));
}

export function visitsToCome(world: World): number {
  return world.components.Arrivals.walkInsLeft[shopOf(world)] + dueBack(world).length;
}

/** Those in the shop whose business is not yet done. */
export function visitsUnderWay(world: World): Entity[] {
  return customersInShop(world).filter((customer) => world.components.Customer.outcome[customer] === 'none');
}

/** One spot always stays free, so that people can swap places. */
export const isPacked = (world: World): boolean => customersInShop(world).length >= SPOT_NAMES.length - 1;

/** The places that this day has for orders not yet placed. */
export function walkInsOn(world: World, day: number): number {
  const most = tuned(world, CUSTOMERS.mostVisitors) + tuned(world, ORDERS.extraOrders);
  const drawn = shareOf(world, 'footfall', visitorsOn(world, day));
  return Math.max(0, Math.min(drawn, most) - dueBy(world, day).length);
}
