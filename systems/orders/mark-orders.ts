/** Fixes each new order's marks, so that a rank reached later never moves them. */
import { attach, each, not } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { marksOf } from './mark-queries.ts';

export function markOrders(world: World): void {
  const { Order, Marks } = world.components;
  for (const customer of each(world, Order, not(Marks))) {
    const [, second, third] = marksOf(world, customer);
    attach(world, customer, Marks, { second, third });
  }
}
