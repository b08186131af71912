import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyPot } from '#systems/brewing/rules/index.ts';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { brewRecipe } from '#systems/effects/rules/recipe.ts';
import { EMPTY_MIX, step } from '#systems/effects/rules/step.ts';
import { tasteOf } from '#systems/effects/rules/taste.ts';
import { meets } from '#systems/effects/rules/words/conditions.ts';
import { compileDeck, isInHand } from '#systems/solver/rules/deck.ts';
import { COINS, SPARE_BOTTLES, tasteOfPot } from '#systems/solver/rules/pot.ts';
import { Simulator } from '#systems/solver/rules/simulator.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { plainSearch } from '#tests/bench/plain-search.ts';
import { hand, recipe, seeded } from '#tests/fixtures/arbitraries.ts';
import { ingredient, pantryOf, readPuzzles } from '#tests/fixtures/cases.ts';
import { condition } from '#tests/fixtures/grammar.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';

const addedBy = (actions) => actions.flatMap((action) => action.ingredient ?? []);
const copiesOf = (card, cards) => cards.filter((other) => other === card).length;

function expectToReplay({ potency, actions }, puzzle) {
  const { refused, mix } = brewRecipe(actions, puzzle.capacity);
  expect(refused).toBeNull();
  expect(mix.counts.potency).toBe(potency);
  expect(puzzle.order === null || meets(tasteOf(mix), puzzle.order)).toBe(true);
  const added = addedBy(actions);
  expect(added.filter((card) => copiesOf(card, added) > copiesOf(card, puzzle.hand))).toEqual([]);
}

function expectAnswer(puzzle, potency) {
  const { status, best } = solve(puzzle);
  expect(status).toBe(potency === null ? 'impossible' : 'best');
  expect(best?.potency ?? null).toBe(potency);
  if (best !== null) expectToReplay(best, puzzle);
}

test.each([
  ['solve.jsonl', 'herbs.tsv'],
  ['solve-large.jsonl', 'sampler.tsv'],
])('the worked cases in %s', (file, sheet) => {
  for (const puzzle of readPuzzles(file, sheet)) expectAnswer(puzzle, puzzle.potency);
});

test('agrees with a plain exhaustive search on any small puzzle', () => {
  const puzzles = fc.record({
    hand,
    order: fc.option(condition, { freq: 2 }),
    capacity: fc.integer({ min: 1, max: 4 }),
  });
  const property = fc.property(puzzles, (puzzle) => {
    const plain = plainSearch(puzzle, 300);
    fc.pre(plain !== null);
    expectAnswer(puzzle, plain.potency);
  });
  fc.assert(property, seeded(300));
});

test('the packed simulator does what `step` does', () => {
  const property = fc.property(recipe, (actions) => {
    const deck = compileDeck(addedBy(actions));
    const simulator = new Simulator(deck);
    let pot = deck.start;
    let mix = EMPTY_MIX;
    for (const action of actions) {
      const result = step(mix, action);
      if (result.refused !== null && result.refused !== 'boils over') continue;
      const next = pot.slice();
      const card = deck.cards.find((held) => held.ingredient === action.ingredient && isInHand(pot, held));
      const isAccepted = action.kind === 'add' ? simulator.add(next, card) : simulator.act(next, action.kind);
      expect(isAccepted).toBe(result.refused === null);
      if (!isAccepted) continue;
      [pot, mix] = [next, result.mix];
      expect(tasteOfPot(pot)).toEqual(tasteOf(mix));
      expect(pot[SPARE_BOTTLES]).toBe(mix.bottles - 1);
      expect(pot[COINS]).toBe(mix.coins);
    }
  });
  fc.assert(property, seeded(1000));
});

test.each([
  ['reads what the other gains', 'brew: gain 1 potency per sour', 'brew: gain 2 sour', 2],
  ['takes what the other gains', 'brew: gain 3 potency', 'brew: lose 2 potency', 3],
  ['reads the mark that the other clears', 'fire: if not fired then gain 4 potency', 'fire: refire', 4],
  ['reads what the other echoes', 'brew: gain 1 potency per sweet', 'brew: echo', 3],
])('the order of two waiting effects is kept when one %s', (_what, first, second, potency) => {
  const cards = [ingredient('Anise', '1 sweet', first), ingredient('Basil', '1 sweet', second)];
  expectAnswer({ hand: cards, order: null, capacity: 2 }, potency);
});

test('the previous base is remembered for an early effect, which runs before the next card replaces it', () => {
  const cards = [
    ingredient('Glow', '3 potency'),
    ingredient('Mirror', '', 'cauldron (early): echo'),
    ingredient('Water', ''),
  ];
  expectAnswer({ hand: cards, order: null, capacity: 3 }, 6);
});

test('effects that only gain make one state in any order', () => {
  const cards = ['Anise', 'Basil', 'Clove'].map((name, index) =>
    ingredient(name, '', `brew: gain ${index + 1} potency`),
  );
  const setsOfCards = 2 ** cards.length - 1;
  expect(solve({ hand: cards, order: null, capacity: 3, budget: 100 }).visited).toBe(setsOfCards);
});

test('an empty hand, or no room, makes nothing', () => {
  expectAnswer({ hand: [], order: null, capacity: 4 }, null);
  expectAnswer({ hand: [ingredient('Glow', '2 potency')], order: null, capacity: 0 }, null);
});

test('follows an endless stir up to the ceiling', () => {
  expectAnswer({ hand: pantryOf('edges.tsv').hand(['Ouroboros', 'Sugar']), order: null, capacity: 2 }, 999);
});

test('stops short of the most potency when the order caps it', () => {
  const puzzle = {
    hand: pantryOf('edges.tsv').hand(['Ouroboros']),
    order: parseCondition('potency < 40'),
    capacity: 1,
  };
  expectAnswer(puzzle, 39);
});

test('takes a hand of more than 32 cards', () => {
  const cards = Array.from({ length: 40 }, (_, index) => ingredient(`Herb ${index + 10}`, `${index} potency`));
  expectAnswer({ hand: cards, order: null, capacity: 2 }, 39 + 38);
});

test('leaves out ingredients that add nothing', () => {
  const cards = pantryOf('sampler.tsv').hand(['Rock Salt', 'Wormwood', 'Morel', 'Quicksilver']);
  const { best } = solve({ hand: cards, order: null, capacity: 4 });
  expect(addedBy(best.actions).map(({ name }) => name)).toEqual(['Wormwood', 'Quicksilver']);
});

describe('on a budget', () => {
  const [first, second] = readPuzzles('solve-large.jsonl', 'sampler.tsv');
  const large = {
    hand: [...first.hand, ...second.hand].slice(0, 20),
    order: parseCondition('sweet >= 1'),
    capacity: 5,
  };

  test('3,000 states find a good recipe among 20 cards', () => {
    const { status, best, visited } = solve({ ...large, budget: 3000 });
    expect(status).toBe('out of budget');
    expect(visited).toBe(3000);
    expect(best.potency).toBeGreaterThanOrEqual(0.75 * solve(large).best.potency);
    expectToReplay(best, large);
  });

  test('the order of the hand makes no difference', () => {
    expect(solve({ ...large, hand: large.hand.toReversed(), budget: 500 })).toEqual(solve({ ...large, budget: 500 }));
  });

  test('"impossible" needs every state, and no more', () => {
    const puzzle = { ...first, order: parseCondition('bitter >= 1'), capacity: 3 };
    const { visited } = solve({ ...puzzle, budget: 10_000 });
    expect(solve({ ...puzzle, budget: visited }).status).toBe('impossible');
    expect(solve({ ...puzzle, budget: visited - 1 })).toMatchObject({ status: 'out of budget', best: null });
  });
});

test('agrees with the plain search under any of the game’s charms, potion types and wishes', () => {
  const some = (rows, maxLength) => fc.shuffledSubarray([...rows], { minLength: 1, maxLength });
  const charms = [...SHIPPED.charms.values()].filter(({ place }) => place === 'cauldron').map(({ id }) => id);
  const puzzles = fc.record({
    hand: fc.shuffledSubarray([...SHIPPED.ingredients.values()], { minLength: 4, maxLength: 4 }),
    type: fc.constantFrom(...SHIPPED.potions.keys()),
    hung: some(charms, 5),
    wish: fc.constantFrom(...SHIPPED.wishes.values()),
  });
  const property = fc.property(puzzles, ({ hand: cards, type, hung, wish }) => {
    const start = emptyPot(
      type,
      SHIPPED,
      hung.map((id) => ({ id, strength: 1 })),
    );
    const puzzle = { hand: cards, start, order: wish.condition, capacity: 4 };
    const plain = plainSearch(puzzle, 1500);
    fc.pre(plain !== null);
    expect(solve(puzzle).best?.potency ?? null).toBe(plain.potency);
  });
  fc.assert(property, seeded(150));
});

test.each([
  ['a later loss brings it back to 0', 'add: lose 3 potency', 'brew: if potency = 0 then gain 20 potency'],
  ['a loss at the brew does', 'brew (early): lose 3 potency', 'brew: if potency = 0 then gain 20 potency'],
  ['less is rewarded', 'add: gain 1 sour', 'brew: if potency = 3 then gain 17 potency'],
])('the weaker of two pots is kept when %s', (_when, between, reward) => {
  // In one order these two make 3 potency, and in the other 6.
  const pair = [ingredient('Glow', '3 potency'), ingredient('Twice', '', 'add: gain 1 potency per potency')];
  const cards = [...pair, ingredient('Last', '', between), ingredient('Prize', '', reward)];
  expectAnswer({ hand: cards, order: parseCondition('ingredients = 4'), capacity: 4 }, 20);
});

test('a fire that runs nothing is still tried where an unfired pot would gain what spoils it', () => {
  const card = ingredient(
    'Fern',
    '',
    'brew: if not fired then gain 1 potency; brew: if potency = 0 then gain 9 potency',
  );
  expectAnswer({ hand: [card], order: null, capacity: 1 }, 9);
});
