/** Fixes the least that each new order pays, so that the price on its ticket comes true. */
import { attach, each, has } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { quoteOf } from './pay.ts';

export function quoteOrders(world: World): void {
  const { Order, Quote } = world.components;
  for (const customer of each(world, Order)) {
    if (!has(world, customer, Quote)) attach(world, customer, Quote, quoteOf(world, customer));
  }
}
