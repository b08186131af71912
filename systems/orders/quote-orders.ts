/** Fixes the least that each new order pays, so that the price on its ticket comes true. */
import { attach, each, not } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { quoteOf } from './pay-queries.ts';

export function quoteOrders(world: World): void {
  const { Order, Quote } = world.components;
  for (const customer of each(world, Order, not(Quote))) attach(world, customer, Quote, quoteOf(world, customer));
}
