/** The evening's board: the orders to come, each as the solver would meet it in the morning. */
import type { Serial } from '#components/core/serial.ts';
import { each, serialOf } from '#components/entities.ts';
import type { Problem } from '#components/orders/shapes.ts';
import type { World } from '#components/world.ts';
import { dayOf } from '#systems/core/index.ts';
import { walkInsOn } from '#systems/customers/index.ts';
import { ordersToBrew, unsparingProblemOf } from '#systems/orders/index.ts';
import { morningStock } from '#systems/shelf/index.ts';

export interface BoardView {
  /** The soonest first. An order whose potion stands ready has no problem. */
  readonly notes: readonly { readonly customer: Serial; readonly problem: Problem | null }[];
  /** Tomorrow's visitors who are not on it. */
  readonly surprises: number;
}

/** `extra` holds the ids in a crate that is not yet bought. */
export function boardView(world: World, extra: readonly string[]): BoardView {
  const { Order } = world.components;
  const hand = [...morningStock(world), ...extra];
  const toBrew = ordersToBrew(world);
  return {
    notes: each(world, Order)
      .toSorted((first, second) => Order.dueDay[first] - Order.dueDay[second])
      .map((customer) => ({
        customer: serialOf(world, customer),
        problem: toBrew.includes(customer) ? unsparingProblemOf(world, customer, hand) : null,
      })),
    surprises: walkInsOn(world, dayOf(world) + 1),
  };
}
