/** Generates card text from a parsed effect, in words that need no glossary. */
import type { Amount, Effect, Measure, Phrase, Result } from '#components/data/effects.ts';
import { describeClause } from './describe-condition.ts';
import { chip, counted, joinPhrases, phrase, phraseText } from './phrase.ts';

export { describeCondition } from './describe-condition.ts';
export { phraseText };

const TIMES_WORDS = new Map([
  [1, 'once'],
  [2, 'twice'],
]);

/** Leaves out the trigger and the flags, which a card shows as badges. */
export function describeEffect(effect: Effect): Phrase {
  const hasLoop = effect.results.some((result) => 'results' in result);
  const results = describeResults(effect.results, hasLoop ? '; then ' : ', then ');
  return effect.condition === null ? results : phrase`if ${describeClause(effect.condition)}, ${results}`;
}

export function describeAmounts(amounts: readonly Amount[]): Phrase {
  const parts = amounts.map(({ count, stuff }) => {
    if (stuff === 'dominant') return phrase`${count} of the strongest flavor`;
    if (stuff === 'any') return phrase`${count} of any flavor`;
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
  const parts = runs.map(({ words, times }) => (times === 1 ? words : phrase`${words}, ${describeTimes(times)}`));
  return joinPhrases(parts, separator);
}

function describeResult(result: Result): Phrase {
  switch (result.kind) {
    case 'gain':
    case 'lose':
      if (isWholeDominant(result.amounts, result.per)) {
        return phrase`${result.kind === 'gain' ? 'double' : 'remove'} the strongest flavor`;
      }
      return phrase`${result.kind} ${describeAmounts(result.amounts)}${describePer(result.per)}`;
    case 'turn':
      return phrase`turn ${result.all ? 'each ' : ''}${describeAmounts(result.from)} into ${describeAmounts(result.into)}`;
    case 'repeat':
      return phrase`${describeTimes(result.times)}${describePer(result.per)}, ${describeLoopBody(result.results)}`;
    case 'while':
      return phrase`while ${describeClause(result.condition)}, ${describeLoopBody(result.results)}`;
    case 'trigger':
      return phrase`set off the waiting ${result.trigger} effects`;
    case 'earn':
      return phrase`earn ${counted(result.coins, 'coin')}`;
    case 'echo':
      return ['gain what the previous ingredient started with'];
    case 'keepStir':
      return ['keep the waiting stir effects from washing away'];
    case 'refire':
      return ['cool the pot so it can be fired again'];
    case 'bottle':
      return ['fill one more bottle'];
  }
}

function describeLoopBody(results: readonly Result[]): Phrase {
  const body = describeResults(results, ' and ');
  return results.some((result) => 'results' in result) ? phrase`(${body})` : body;
}

function isWholeDominant(amounts: readonly Amount[], per: Measure | null): boolean {
  return per === 'dominant' && amounts.length === 1 && amounts[0].stuff === 'dominant' && amounts[0].count === 1;
}

function describeTimes(times: number): string {
  return TIMES_WORDS.get(times) ?? `${times} times`;
}

function describePer(per: Measure | null): Phrase {
  switch (per) {
    case null:
      return [];
    case 'dominant':
      return [' per point of the strongest flavor'];
    case 'flavors':
      return [' per point of flavor'];
    case 'unique':
      return [' per different flavor'];
    case 'ingredients':
      return [' per ingredient in the pot'];
    default:
      return phrase` per ${chip(per)}`;
  }
}
