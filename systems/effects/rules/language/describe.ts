/** Generates card text from a parsed effect, in words that need no glossary. */
import type { Amount, Effect, Measure, Phrase, Result } from '#components/effects/language.ts';
import { phraseOf, t } from '#systems/core/rules/index.ts';
import { describeClause } from './describe-condition.ts';
import { chip, joinPhrases, phraseText, tidied } from './phrase.ts';

export { describeCondition } from './describe-condition.ts';
export { phraseText };

const isLoop = (result: Result) => 'results' in result;

/** Leaves out the trigger and the flags, which a card shows as badges. */
export function describeEffect(effect: Effect): Phrase {
  const separator = effect.results.some(isLoop) ? t('effect.thenAfterLoop') : t('effect.then');
  const results = describeResults(effect.results, separator);
  if (effect.condition === null) return results;
  return tidied(phraseOf('effect.if', { clause: describeClause(effect.condition), results }));
}

function describeAmounts(amounts: readonly Amount[]): Phrase {
  const parts = amounts.map(({ count, stuff }) => {
    if (stuff === 'dominant') return [t('effect.ofDominant', { count })];
    if (stuff === 'any') return [t('effect.ofAny', { count })];
    return chip(stuff, count);
  });
  return joinPhrases(parts, ' + ');
}

/** A run of equal results is said once: "…, twice". */
function describeResults(results: readonly Result[], separator: string): Phrase {
  const runs: { words: Phrase; times: number }[] = [];
  for (const words of results.map(describeResult)) {
    const run = runs.at(-1);
    if (run !== undefined && phraseText(run.words) === phraseText(words)) run.times++;
    else runs.push({ words, times: 1 });
  }
  const parts = runs.map(({ words, times }) =>
    times === 1 ? words : phraseOf('effect.repeated', { words, times: describeTimes(times) }),
  );
  return joinPhrases(parts, separator);
}

function describeResult(result: Result): Phrase {
  switch (result.kind) {
    case 'gain':
    case 'lose':
      if (isWholeDominant(result.amounts, result.per)) return [t(`effect.${result.kind}Dominant`)];
      return phraseOf(`effect.${result.kind}`, {
        amounts: describeAmounts(result.amounts),
        per: describePer(result.per),
      });
    case 'turn':
      return phraseOf('effect.turn', {
        all: result.all,
        from: describeAmounts(result.from),
        into: describeAmounts(result.into),
      });
    case 'repeat':
      return phraseOf('effect.repeat', {
        times: describeTimes(result.times),
        per: describePer(result.per),
        results: describeLoopBody(result.results),
      });
    case 'while':
      return phraseOf('effect.while', {
        clause: describeClause(result.condition),
        results: describeLoopBody(result.results),
      });
    case 'trigger':
      return [t('effect.trigger', { trigger: result.trigger })];
    case 'earn':
      return [t('effect.earn', { coins: result.coins })];
    default:
      return [t(`effect.${result.kind}`)];
  }
}

function describeLoopBody(results: readonly Result[]): Phrase {
  const words = describeResults(results, t('effect.and'));
  return results.some(isLoop) ? phraseOf('effect.bracketed', { words }) : words;
}

function isWholeDominant(amounts: readonly Amount[], per: Measure | null): boolean {
  return per === 'dominant' && amounts.length === 1 && amounts[0].stuff === 'dominant' && amounts[0].count === 1;
}

function describeTimes(times: number): string {
  return t('effect.times', { times });
}

function describePer(per: Measure | null): Phrase {
  switch (per) {
    case null:
      return [];
    case 'dominant':
    case 'flavors':
    case 'unique':
    case 'ingredients':
      return [t(`effect.per.${per}`)];
    default:
      return phraseOf('effect.per.stuff', { stuff: chip(per) });
  }
}
