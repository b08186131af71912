/** Which potions get a moment of their own. */
import { MAX_COUNT } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';
import { MOST_STARS } from '#components/orders/shapes.ts';
import type { OrderView } from '#src/orders/view/orders.ts';

const GREAT = { timesThirdMark: 1.2, withNoOrder: 40 };

/** Call it with the order as it is after bottling. */
export function isGreat({ counts }: Pick<Taste, 'counts'>, order: Pick<OrderView, 'marks' | 'ready'> | null): boolean {
  if (!order) return counts.potency >= GREAT.withNoOrder;
  return order.ready !== null && counts.potency >= order.marks[MOST_STARS - 1] * GREAT.timesThirdMark;
}

export const isAtCeiling = ({ potency }: { potency: number }): boolean => potency >= MAX_COUNT;
