import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { EMPTY_MIX, step } from '#systems/effects/rules/step.ts';
import { LEAST_BUDGET_TO_PRUNE } from '#systems/solver/rules/pruner.ts';
import { ingredientsOf, solve } from '#systems/solver/rules/solve.ts';
import { sum } from '#tests/bench/figures.ts';
import { plainSearch } from '#tests/bench/plain-search.ts';
import { content } from '#tests/bench/stocked-shop.ts';
import { hand as anyHand, seeded } from '#tests/fixtures/arbitraries.ts';
import { ingredient, pantryOf, readPuzzles } from '#tests/fixtures/cases.ts';
import { engineHand, needyHand } from './engine-hands.ts';

const PLAIN_STATES = 200;
const UNPRUNED_STATES = 2000;

/** Asking for the very best from the start leaves the bound no slack: one point too low, and the recipe is lost. */
function expectBestToSurvive(puzzle, potency) {
  expect(solve({ ...puzzle, leastPotency: potency, takesFirst: true }).best?.potency).toBe(potency);
  expect(solve(puzzle)).toMatchObject({ status: 'best', best: { potency } });
}

const shippedHand = fc.array(fc.constantFrom(...content.ingredients.values()), { minLength: 3, maxLength: 5 });

test.each([
  ['effects that feed each other', engineHand, 200],
  ['effects that ask something of the pot', needyHand, 200],
  ['any effects', anyHand, 50],
  ['shipped ingredients', shippedHand, 100],
])('the bound never rules out the plain search’s best, with %s', (_what, hand, runs) => {
  const property = fc.property(hand, fc.integer({ min: 2, max: 4 }), (cards, capacity) => {
    const puzzle = { hand: cards, order: null, capacity };
    const plain = plainSearch(puzzle, PLAIN_STATES);
    fc.pre(plain !== null && plain.potency !== null);
    expectBestToSurvive(puzzle, plain.potency);
  });
  fc.assert(property, seeded(runs));
});

test('pruning changes neither the worth nor the number of ingredients, from any pot and by any measure', () => {
  expect(UNPRUNED_STATES).toBeLessThan(LEAST_BUDGET_TO_PRUNE);
  const worths = fc.constantFrom(
    undefined,
    (potency, spareBottles, coins) => Math.min(potency, 12) * (1 + spareBottles) + coins,
    (potency, _spareBottles, coins, ingredientCount) => potency + coins - 3 * ingredientCount,
  );
  const sizeOf = ({ best }) => best && ingredientsOf(best).length;
  const property = fc.property(engineHand, worths, fc.nat(2), (cards, worth, made) => {
    const actions = [{ kind: 'add', ingredient: cards[0] }, { kind: 'fire' }].slice(0, made);
    const start = actions.reduce((mix, action) => step(mix, action).mix ?? mix, EMPTY_MIX);
    const puzzle = { hand: cards.slice(1), order: null, capacity: 4, start, worth };
    const unpruned = solve({ ...puzzle, budget: UNPRUNED_STATES });
    fc.pre(unpruned.status !== 'out of budget');
    const pruned = solve(puzzle);
    expect(pruned.status).toBe(unpruned.status);
    expect(pruned.best?.worth).toBe(unpruned.best?.worth);
    expect(sizeOf(pruned)).toBe(sizeOf(unpruned));
  });
  fc.assert(property, seeded(400));
});

const cardsOf = (rows) => rows.map((row, index) => ingredient(`Herb ${index}`, ...row.split('|')));

/** A card is written as `base|effects|source`. */
test.each([
  ['a fire effect is triggered first', 10, ['|fire: gain 5 potency', '|add: trigger fire']],
  [
    'a trigger is itself triggered',
    15,
    ['|fire: gain 5 potency', '|brew: trigger fire', '|stir (2 uses): trigger brew'],
  ],
  ['a lasting effect is fired again', 10, ['|fire (lasting): gain 5 potency', '|add: refire']],
  [
    'the fired mark is cleared',
    9,
    ['|fire: gain 4 potency', '|brew: if not fired then gain 5 potency', '|add: refire'],
  ],
  [
    'a brew effect runs early',
    6,
    ['3 sour|brew: turn all 1 sour into 1 sweet', '|add: trigger brew, turn all 1 sweet into 2 potency'],
  ],
  [
    'a brew effect triggers a stir',
    2,
    ['|stir: turn 1 sweet into 2 potency', '1 sour|brew: gain 1 sweet per sour, trigger stir'],
  ],
  [
    'a stir effect is kept',
    4,
    ['|cauldron (early): keep stir', '|stir: turn 1 sweet into 2 potency; cauldron: gain 2 sweet', '1 sour|'],
  ],
  [
    'a flavor is counted and then spent',
    9,
    ['3 sour|add: gain 1 potency per sour', '|brew: turn all 1 sour into 2 potency'],
  ],
  [
    'a doubling runs twice',
    12,
    ['3 sour|stir (2 uses): gain 1 dominant per dominant', '|brew: gain 1 potency per sour'],
  ],
  [
    'potency is spent and won back',
    14,
    ['3 potency + 1 sour|', '|add: turn 3 potency into 6 dominant', '|add: turn all 1 any into 2 potency'],
  ],
  ['a loop loses less than it names', 3, ['1 sour|add: while sour >= 1 [lose 2 sour, gain 3 potency]', '1 sweet|']],
  ['two turns feed each other', 999, ['1 sour|stir: turn 1 sour into 1 sweet, turn 1 sweet into 1 sour + 1 potency']],
  [
    'an early effect sees the first ingredient',
    5,
    ['|cauldron (early): if ingredients = 1 then gain 5 potency', '1 sour|'],
  ],
  ['a turn costs nothing', 999, ['|stir: turn 0 sweet into 1 potency']],
  [
    'a flavor is counted and then pays for a single turn',
    3,
    ['1 sour|add: gain 1 potency per sour', '|add: turn 1 sour into 2 potency'],
  ],
  ['a raise is raised', 18, ['8 potency|', '|stir (2 uses): raise potency by 50%']],
  ['a raised flavor is counted', 7, ['4 sour|', '|add: raise dominant by 75%', '|brew: gain 1 potency per sour']],
  [
    'lowering makes a pot pure',
    7,
    ['2 sour + 9 sweet|brew: if unique = 1 then gain 7 potency', '|add: lower sweet by 100%'],
  ],
  [
    'level flavors are all the weakest',
    15,
    ['3 sour + 3 sweet|', '|brew: if unique >= 2 then gain 5 potency per weakest'],
  ],
  [
    'the weakest is counted after a flavor has gone',
    15,
    ['3 sour + 1 sweet|', '|brew: if unique >= 2 then lose 1 sweet, gain 5 potency per weakest'],
  ],
  ['a base is echoed', 12, ['4 potency|', '|add: echo, echo']],
  [
    'the best base is echoed by an effect with few uses',
    19,
    ['9 potency|', '1 potency|', '|cauldron (2 uses): echo', '|'],
  ],
  ['every base is echoed', 22, ['1 potency|cauldron: echo', '7 potency|', '2 potency|', '2 potency|']],
  ['a mixed pot is made pure', 7, ['2 sour + 1 sweet|brew: if unique = 1 then gain 7 potency', '|add: lose 1 sweet']],
  [
    'a pot is emptied by turns',
    10,
    ['1 sour + 1 sweet|brew: if flavors = 0 then gain 8 potency', '|stir: turn 1 any into 1 potency'],
  ],
  [
    'a pot is pure only for a while',
    6,
    ['1 sour|', '|add: if unique = 1 then gain 5 potency', '1 sweet|brew: turn 1 sweet + 1 sour into 1 potency'],
  ],
  [
    'a reward for an unfired pot is triggered before the fire',
    11,
    ['|fire: gain 6 potency', '|brew: if not fired then gain 5 potency', '|add: trigger brew'],
  ],
  ['a copy of a bonus card takes the last place', 4, Array(2).fill('|cauldron: if last is plant then gain 4 potency')],
  [
    'two bonus cards reward each other and a third card',
    12,
    [
      '|cauldron: if last is mineral then gain 4 potency|mineral',
      '|cauldron: if last is mineral then gain 4 potency|mineral',
      '||mineral',
    ],
  ],
])('the bound allows for it when %s', (_what, potency, rows) => {
  const puzzle = { hand: cardsOf(rows), order: null, capacity: rows.length };
  expect(plainSearch(puzzle).potency).toBe(potency);
  expectBestToSurvive(puzzle, potency);
});

test('the bound takes a hand of 32 cards, with an engine in the last', () => {
  const cards = Array.from({ length: 31 }, (_, index) => ingredient(`Herb ${index + 10}`, `${index} sour`));
  const maker = ingredient('Maker', '', 'add: turn all 1 sour into 2 potency');
  expectBestToSurvive({ hand: [...cards, maker], order: null, capacity: 3 }, 2 * (30 + 29));
});

describe('the bound saves work', () => {
  test('a potency beyond the hand is impossible without a single state', () => {
    const hand = cardsOf(['3 sour|', '2 sweet|', '|add: turn all 1 sour into 2 potency']);
    const puzzle = { hand, order: parseCondition('sweet >= 1'), capacity: 3, leastPotency: 7 };
    expect(solve(puzzle)).toEqual({ status: 'impossible', best: null, visited: 0 });
  });

  /** A pot of two, whose first card is already in. Each potency is more than can be had, but within a plain sum. */
  test.each([
    ['a pot that cannot be pure', 1, ['1 sour + 1 sweet|', '|brew: if unique = 1 then gain 7 potency']],
    ['a pot both fired and not', 6, ['|fire: gain 4 potency', '|brew: if not fired then gain 5 potency']],
    ['a source that the hand lacks', 1, ['|cauldron: if last is mineral then gain 4 potency', '1 sour|']],
  ])('nothing is tried for %s', (_what, leastPotency, rows) => {
    const [first, ...hand] = cardsOf(rows);
    const { mix: start } = step(EMPTY_MIX, { kind: 'add', ingredient: first });
    const puzzle = { hand, order: null, capacity: 2, start, leastPotency };
    const unpruned = solve({ ...puzzle, budget: UNPRUNED_STATES });
    const pruned = solve(puzzle);
    expect(pruned.status).toBe('impossible');
    expect(unpruned.status).toBe('impossible');
    expect(pruned.visited).toBeLessThan(unpruned.visited);
  });

  const large = readPuzzles('solve-large.jsonl', 'sampler.tsv');
  const statesOn = (budget) => sum(large.map((puzzle) => solve({ ...puzzle, budget }).visited));

  test('the large cases take under half the states', () => {
    expect(statesOn(Infinity)).toBeLessThan(statesOn(LEAST_BUDGET_TO_PRUNE - 1) / 2);
  });
});

test('a search whose bound uses up its share of the budget goes on to the same answer', () => {
  const engines = [
    'Quicksilver',
    'Wild Yeast',
    'Marrow Bone',
    'Flint',
    'Sea Sponge',
    'Chalk',
    'Phoenix Down',
    'King Root',
    'Storm Glass',
    'Leech',
  ];
  const hand = pantryOf('sampler.tsv').hand([...engines, 'Wormwood', 'Honeycomb', 'Ember Pepper', 'Rock Salt']);
  const puzzle = { hand, order: null, capacity: 4 };
  const unlimited = solve(puzzle);
  const { status, best, visited } = solve({ ...puzzle, budget: LEAST_BUDGET_TO_PRUNE });
  expect(visited).toBeGreaterThan(unlimited.visited);
  expect(status).toBe('best');
  expect(best.potency).toBe(unlimited.best.potency);
});
