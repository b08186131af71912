/** Words a comparison in the friendliest way that means the same. */
import type { Comparison, Condition, Measure, Phrase } from '#components/effects/language.ts';
import { phraseOf, t } from '#systems/core/rules/index.ts';
import { isStuff } from '#systems/effects/rules/words/amounts.ts';
import { MEASURE_WORDS } from '#systems/effects/rules/words/measures.ts';
import { chip } from './phrase.ts';

/** A line of an order's checklist, or a clause after "if" and "while". */
export type Voice = 'checklist' | 'clause';
type Relation = Comparison | '!=';

const OPPOSITES: Record<Comparison, Relation> = { '<': '>=', '<=': '>', '=': '!=', '>=': '<', '>': '<=' };

export function describeComparison(condition: Condition & { kind: 'compare' }, voice: Voice, negated: boolean): Phrase {
  const { left, comparison, right } = condition;
  const relation = negated ? OPPOSITES[comparison] : comparison;
  if (typeof right !== 'number') {
    const words = t(relation === '=' ? 'condition.same' : `condition.relation.${relation}`);
    return phraseOf('condition.compare', { left: nameOf(left), relation: words, right: nameOf(right) });
  }
  // Counts are whole, so a strict bound can be said as the friendlier inclusive one.
  if (relation === '>') return describeBound(left, '>=', right + 1, voice);
  if (relation === '<' && right > 0) return describeBound(left, '<=', right - 1, voice);
  if (relation === '!=' && right === 0) return describeBound(left, '>=', 1, voice);
  return describeBound(left, relation, right, voice);
}

function describeBound(measure: Measure, relation: Relation, bound: number, voice: Voice): Phrase {
  const isNone = bound === 0 && (relation === '=' || relation === '<=');
  const limit = t(`condition.relation.${relation}`);
  if (!isStuff(measure)) {
    const { none } = MEASURE_WORDS[measure];
    return [t(isNone && none ? none : `condition.${measure}`, { voice, limit, bound })];
  }
  if (isNone) return phraseOf('condition.none', { voice, stuff: chip(measure) });
  if (voice === 'checklist' && relation === '>=') return phraseOf('condition.orMore', { stuff: chip(measure), bound });
  return phraseOf('condition.amount', { voice, limit, amount: chip(measure, bound) });
}

function nameOf(measure: Measure): Phrase {
  return isStuff(measure) ? chip(measure) : [t(`condition.measure.${measure}`)];
}
