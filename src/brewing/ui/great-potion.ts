/** Which potions get a moment of their own. */
import type { Taste } from '#components/effects/mix.ts';
import type { OrderView } from '#src/orders/view/orders.ts';

const GREAT = { timesAsked: 2, leastPotency: 12, withNoOrder: 30 };

/** Call it with the order as it is after bottling. */
export function isGreat(
  { counts }: Pick<Taste, 'counts'>,
  order: Pick<OrderView, 'potency' | 'ready'> | null,
): boolean {
  if (!order) return counts.potency >= GREAT.withNoOrder;
  return order.ready !== null && counts.potency >= Math.max(GREAT.leastPotency, order.potency * GREAT.timesAsked);
}
