/** Generates card text and checklist lines from parsed effects and conditions, in words that need no glossary. */
import type { Condition, Effect, Phrase } from '#components/effects/language.ts';
import { phraseOf, t } from '#systems/core/rules/index.ts';
import { describeIn } from '#systems/effects/rules/words/conditions.ts';
import { describeResults, isLoop } from '#systems/effects/rules/words/results.ts';
import { capitalized, tidied } from './phrase.ts';

/** Leaves out the trigger and the flags, which a card shows as badges. */
export function describeEffect(effect: Effect): Phrase {
  const separator = effect.results.some(isLoop) ? t('effect.thenAfterLoop') : t('effect.then');
  const results = describeResults(effect.results, separator);
  if (effect.condition === null) return results;
  return tidied(phraseOf('effect.if', { clause: describeIn(effect.condition, 'clause'), results }));
}

/** To follow "if" or "when". */
export const describeClause = (condition: Condition): Phrase => tidied(describeIn(condition, 'clause'));

/** A line of an order's checklist: "No {bitter}", "At most 2 ingredients". */
export function describeCondition(condition: Condition): Phrase {
  return capitalized(tidied(describeIn(condition, 'checklist')));
}
