/** An order as a list of things to tick off. */
import type { Condition } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';
import type { Check } from '#components/orders/shapes.ts';
import { describeCondition, measureOf, meets, partsOf } from '#systems/effects/rules/index.ts';

/** Potency first, then one line for each part of the wish. A potion fits when all are met. */
export function checklist(taste: Taste, potency: number, wish: Condition | null): Check[] {
  const strongEnough: Condition = { kind: 'compare', left: 'potency', comparison: '>=', right: potency };
  return [strongEnough, ...partsOf(wish)].map((line) => ({
    wording: describeCondition(line),
    met: meets(taste, line),
    actual: line.kind === 'compare' ? measureOf(taste, line.left) : null,
  }));
}
