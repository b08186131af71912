/** An order's marks, and the stars that a potency earns against them. */
import { type Condition, MAX_COUNT } from '#components/effects/language.ts';
import type { ThreeMarks } from '#components/orders/shapes.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { partsOf } from '#systems/effects/rules/index.ts';

export const starsFor = (potency: number, marks: ThreeMarks): number => marks.filter((mark) => potency >= mark).length;

export interface HigherMarks {
  readonly second: number;
  readonly third: number;
}

/** A wish or a story. */
export interface Asked {
  readonly condition: Condition | null;
  readonly ease: number;
}

/** The most potency that the conditions plainly allow. */
function potencyAllowed(asked: readonly Asked[]): number {
  const limits = asked
    .flatMap(({ condition }) => partsOf(condition))
    .map((part) => {
      if (part.kind !== 'compare' || part.left !== 'potency' || typeof part.right !== 'number') return MAX_COUNT;
      return { '<': part.right - 1, '<=': part.right, '=': part.right, '>=': MAX_COUNT, '>': MAX_COUNT }[
        part.comparison
      ];
    });
  return Math.min(MAX_COUNT, ...limits);
}

/** A rank's two marks, lowered by each thing asked, and kept above the order's least potency where there is room. */
export function marksFor(least: number, usual: HigherMarks, asked: readonly Asked[]): HigherMarks {
  const allowed = Math.max(least, potencyAllowed(asked));
  const eased = asked.reduce(
    (share, { condition, ease }) => (condition ? share * (1 - ease / FULL_PERCENT) : share),
    1,
  );
  const share = Math.min(eased, allowed / Math.max(1, usual.third));
  const second = Math.min(allowed, Math.max(least + 1, Math.round(usual.second * share)));
  return { second, third: Math.min(allowed, Math.max(second + 1, Math.round(usual.third * share))) };
}
