import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCondition, printEffects } from '#systems/effects/rules/index.ts';
import { standInsFor } from '#systems/solver/rules/simplify.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { plainSearch } from '#tests/bench/plain-search.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { ingredient } from '#tests/fixtures/cases.ts';
import { engineHand, needyHand } from './engine-hands.ts';

const PRISM = 'brew: if unique >= 3 then gain 9 potency';

function isKept(effect, others = [], puzzle = {}) {
  const card = ingredient('Tested', '', effect);
  const hand = [card, ...others.map(([base, effects], index) => ingredient(`Other ${index}`, base, effects))];
  const [standIn] = [...standInsFor({ hand, order: null, capacity: 4, ...puzzle })].find(([, real]) => real === card);
  return printEffects(standIn.effects) === printEffects(card.effects);
}

test.each([
  ['brew: gain 1 potency per sour', [], false],
  ['brew: gain 1 potency per sour', [['1 sour']], true],
  ['add: turn 1 sour into 2 potency', [['', 'add: turn 1 sweet into 1 sour']], false],
  ['add: turn 1 sour into 2 potency', [['', 'add: turn 1 sweet into 1 sour'], ['1 sweet']], true],
  ['add: if sour = 0 then gain 1 potency', [], true],
  ['add: if sour > 0 then gain 1 potency', [], false],
  ['add: trigger fire', [['', 'fire: turn 1 sour into 1 potency']], false],
  ['add: trigger fire', [['', 'fire: gain 1 potency']], true],
  ['add: earn 5', [], false],
])('%j beside %j is kept: %s', (effect, others, kept) => {
  expect(isKept(effect, others)).toBe(kept);
});

test('coins are kept in a search for pay', () => {
  expect(isKept('add: earn 5', [], { worth: (potency, _, coins) => potency + coins })).toBe(true);
});

test.each([
  ['unique <= 3', 'add: lose 1 any', true],
  ['flavors <= 2', 'add: lose 1 any', false],
  ['flavors <= 2', 'brew (late): lose 1 any', true],
  ['flavors <= 2', 'add: trigger brew', true],
])('a reward for three flavors, for the order %j and beside %j, is kept: %s', (order, other, kept) => {
  const others = [['1 sour + 1 sweet + 1 salty', other]];
  expect(isKept(PRISM, others, { order: parseCondition(order) })).toBe(kept);
});

test('cards that act alike are copies, unless their sources are read', () => {
  const alike = [ingredient('Moss', '1 sour', '', 'plant'), ingredient('Rock', '1 sour', 'add: earn 1', 'mineral')];
  const kindsFor = (order) => new Set([...standInsFor({ hand: alike, order }).keys()].map(({ id }) => id)).size;
  expect([null, parseCondition('last is plant')].map(kindsFor)).toEqual([1, 2]);
});

test('an order for a flavor that nothing gives is impossible at once', () => {
  const puzzle = { hand: [ingredient('Lime', '2 sour')], order: parseCondition('sweet >= 1'), capacity: 4 };
  expect(solve(puzzle)).toEqual({ status: 'impossible', best: null, visited: 0 });
});

test('a card whose idle effect boils the pot over is not played', () => {
  const hand = [
    ingredient('Glow', '1 potency'),
    ingredient('Froth', '5 potency', 'add: repeat 999 [repeat 99 [earn 1]]'),
  ];
  expect(solve({ hand, order: null, capacity: 2 }).best.potency).toBe(1);
});

test('agrees with the plain search where flavors are missing and orders limit them', () => {
  const orders = ['flavors <= 1', 'unique <= 1', 'sour <= 1', 'sour >= 1', 'dominant is sweet', 'last is plant'];
  const puzzles = fc.record({
    hand: fc.oneof(engineHand, needyHand),
    order: fc.constantFrom(...orders.map(parseCondition)),
    capacity: fc.integer({ min: 2, max: 4 }),
  });
  const property = fc.property(puzzles, (puzzle) => {
    const plain = plainSearch(puzzle, 400);
    fc.pre(plain !== null);
    expect(solve(puzzle).best?.potency ?? null).toBe(plain.potency);
  });
  fc.assert(property, seeded(400));
});
