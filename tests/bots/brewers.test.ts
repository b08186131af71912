import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byGreed, byTinkering, fewestCards, mostProfitable } from '#src/bots/brewers.ts';
import { MOST_EDITS, tinker } from '#src/bots/tinkered-recipe.ts';
import { mixAfter } from '#systems/brewing/rules/moves.ts';
import { bottledTaste, ingredientsOf } from '#systems/brewing/rules/recipe.ts';
import { holdsAll } from '#systems/core/rules/multiset.ts';
import { emptyPotFor } from '#systems/orders/rules/advice.ts';
import { checklist } from '#systems/orders/rules/checklist.ts';
import { UNPAID } from '#systems/orders/rules/pay.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';

const problemWith = (hand, fields = {}) => ({
  type: 'tonic',
  hand,
  capacity: 5,
  potency: 6,
  condition: null,
  pay: { ...UNPAID, base: 10, marks: [6, 12, 18], payPercent: 100, purse: 999 },
  ...fields,
});
const tasteBy = (brewer, problem) => {
  const recipe = brewer(problem, SHIPPED, false);
  return recipe && bottledTaste(mixAfter(emptyPotFor(problem, SHIPPED), recipe.moves, SHIPPED));
};
const HAND = ['wormwood', 'wormwood', 'wormwood', 'star-mercury', 'moon-honey', 'fizzing-barm'];

test('the shortest stops at two cards', () => {
  expect(tasteBy(fewestCards, problemWith(HAND)).ingredientCount).toBe(2);
});

test.each([
  ['expert', mostProfitable],
  ['tinkerer', byTinkering],
])('the %s goes on to the third mark', (_name, brewer) => {
  expect(tasteBy(brewer, problemWith(HAND)).counts.potency).toBeGreaterThanOrEqual(18);
});

test('greed goes on past the first mark, but takes the quick gain and misses the third', () => {
  expect(tasteBy(byGreed, problemWith(HAND)).counts.potency).toBe(13);
});

const anyProblem = fc
  .record({
    hand: fc.array(fc.constantFrom(...SHIPPED.ingredients.keys()), { maxLength: 14 }),
    wish: fc.constantFrom(...SHIPPED.wishes.values()),
  })
  .map(({ hand, wish }) => problemWith(hand, { condition: wish.condition }));

test('the tinkerer never makes more than its edits', () => {
  const property = fc.property(anyProblem, (problem) => {
    expect(tinker(problem, SHIPPED, 999).edits).toBeLessThanOrEqual(MOST_EDITS);
  });
  fc.assert(property, seeded(40));
});

test.each([
  ['greedy', byGreed],
  ['tinkerer', byTinkering],
])('what the %s brews comes from the hand and meets the order', (_name, brewer) => {
  const property = fc.property(anyProblem, (problem) => {
    const recipe = brewer(problem, SHIPPED, false);
    fc.pre(recipe !== null);
    const taste = tasteBy(() => recipe, problem);
    expect(holdsAll(problem.hand, ingredientsOf(recipe.moves))).toBe(true);
    expect(checklist(taste, problem.potency, problem.condition).filter(({ met }) => !met)).toEqual([]);
  });
  fc.assert(property, seeded(25));
});
