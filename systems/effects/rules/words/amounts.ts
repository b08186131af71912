/** Amounts, such as `2 sweet + 1 any`: how they are parsed, printed and worded. */
import { type Amount, type Phrase, type Stuff, STUFFS } from '#components/effects/language.ts';
import { t } from '#systems/core/rules/index.ts';
import { chip, joinPhrases } from '#systems/effects/rules/language/phrase.ts';
import type { Tokens } from '#systems/effects/rules/language/tokens.ts';

const UNNAMED_TEXTS = { dominant: 'effect.ofDominant', any: 'effect.ofAny' } as const;

export function isStuff(word: string): word is Stuff {
  return STUFFS.some((stuff) => stuff === word);
}

export const readGained = (tokens: Tokens): Amount[] => readAmounts(tokens, [...STUFFS, 'dominant']);
export const readTaken = (tokens: Tokens): Amount[] => readAmounts(tokens, [...STUFFS, 'dominant', 'any']);

function readAmounts(tokens: Tokens, stuffs: readonly Amount['stuff'][]): Amount[] {
  return tokens.separatedBy('+', () => ({ count: tokens.expectNumber(), stuff: tokens.expect(...stuffs) }));
}

export function printAmounts(amounts: readonly Amount[]): string {
  return amounts.map(({ count, stuff }) => `${count} ${stuff}`).join(' + ');
}

export function describeAmounts(amounts: readonly Amount[]): Phrase {
  const parts = amounts.map(({ count, stuff }) =>
    isStuff(stuff) ? chip(stuff, count) : [t(UNNAMED_TEXTS[stuff], { count })],
  );
  return joinPhrases(parts, ' + ');
}
