/**
 * Holds the solver to the plain search for each word of the language, drawn from the grammar. Random hands seldom hinge
 * on one word, so each puzzle here is built to: its potency comes only from noticing what the word did.
 */
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FLAVORS, SOURCES, STUFFS } from '#components/effects/language.ts';
import { parseEffects } from '#systems/effects/rules/language/parse.ts';
import { brewRecipe } from '#systems/effects/rules/recipe.ts';
import { CONDITION_WORDS, meets, printCondition } from '#systems/effects/rules/words/conditions.ts';
import { printResults, RESULT_WORDS, wordForResult } from '#systems/effects/rules/words/results.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { plainSearch } from '#tests/bench/plain-search.ts';
import { hand as anyHand, seeded } from '#tests/fixtures/arbitraries.ts';
import { ingredient } from '#tests/fixtures/cases.ts';
import { condition as anyCondition, EACH_CONDITION, EACH_RESULT } from '#tests/fixtures/grammar.ts';

const PLAIN_STATES = 300;
const BLANK = ingredient('Blank', '');

const card = (id, effects, base = [], source = 'plant') => ({
  ...BLANK,
  id,
  base,
  source,
  effects: parseEffects(effects),
});
const add = (added) => ({ kind: 'add', ingredient: added });

const someCount = fc.noBias(fc.integer({ min: 1, max: 5 }));
const seldomCount = fc.noBias(fc.constantFrom(0, 0, 1, 2));
const anyBase = fc
  .tuple(...STUFFS.map((stuff) => (stuff === 'sweet' || stuff === 'sour' ? someCount : seldomCount)))
  .map((counts) => STUFFS.map((stuff, index) => ({ stuff, count: counts[index] })));

/** With the best potency as the least asked for, a bound that is one point too low loses the recipe. */
function expectPlainAnswer(puzzle) {
  const plain = plainSearch(puzzle, PLAIN_STATES);
  fc.pre(plain !== null);
  expect(solve(puzzle).best?.potency ?? null).toBe(plain.potency);
  expect(solve({ ...puzzle, leastPotency: plain.potency ?? 0, takesFirst: true }).best?.potency ?? null).toBe(
    plain.potency,
  );
}

/** Effects that pay for what a result did to the counts, each aimed at one thing that the solver assumes. */
function probesFor(before, after) {
  const emptied = FLAVORS.map((flavor) => `${after[flavor]} ${flavor}`).join(' + ');
  return [
    // What it takes out: only then is this loss enough to empty the pot.
    `brew: lose ${emptied}; brew: if flavors = 0 then gain 20 potency`,
    // What it reads and brings in, and whether it may change places with an effect that waits beside it.
    ...STUFFS.filter((stuff) => after[stuff] !== before[stuff]).flatMap((stuff) => [
      `brew: gain 5 potency per ${stuff}`,
      `brew: if ${stuff} = ${after[stuff]} then gain 20 potency`,
    ]),
    // What it does besides.
    'fire (lasting, 2 uses): gain 5 potency; brew: if not fired then gain 7 potency',
    'stir (1 use): if ingredients = 3 then gain 9 potency',
  ];
}

test.each(EACH_RESULT)('the solver sees all that %s does', (_kind, anyResult) => {
  const trigger = fc.constantFrom('add', 'brew');
  const property = fc.property(anyResult, anyBase, trigger, fc.boolean(), (result, base, when, isProbeFirst) => {
    const cards = [card('base', '', base), card('word', `${when}: ${printResults([result])}`)];
    const before = brewRecipe([add(cards[0])]).mix.counts;
    const { refused, mix } = brewRecipe(cards.map(add));
    fc.pre(refused === null);
    // Waiting effects that may change places are kept in the order of their cards' ids.
    for (const probe of probesFor(before, mix.counts))
      expectPlainAnswer({ hand: [...cards, card(isProbeFirst ? 'probe' : 'zprobe', probe)], order: null, capacity: 3 });
  });
  fc.assert(property, seeded(12));
});

test.each(EACH_CONDITION)('the solver sees all that %s reads', (_kind, ownCondition) => {
  const source = fc.constantFrom(...SOURCES);
  const property = fc.property(ownCondition, anyBase, anyBase, source, (condition, base, otherBase, from) => {
    const cards = [card('one', '', base, from), card('other', '', otherBase)];
    for (const part of [condition, { kind: 'not', part: condition }]) {
      const reward = card('reward', `brew: if ${printCondition(part)} then gain 20 potency`);
      expectPlainAnswer({ hand: [...cards, reward], order: null, capacity: 3 });
      expectPlainAnswer({ hand: cards, order: part, capacity: 2 });
    }
  });
  fc.assert(property, seeded(12));
});

describe('with words that the solver has never heard of', () => {
  beforeAll(() => {
    RESULT_WORDS.unknown = {
      print: ({ inner }) => `?${printResults([inner])}`,
      run: ({ inner }, target) => wordForResult(inner).run(inner, target),
    };
    CONDITION_WORDS.unknown = {
      print: ({ inner }) => `?(${printCondition(inner)})`,
      holds: ({ inner }, taste) => meets(taste, inner),
    };
    RESULT_WORDS.sweetForSour = {
      print: () => 'sweet for sour',
      run(_, target) {
        const { counts } = target.taste();
        target.setCounts({ ...counts, sweet: counts.sour, sour: counts.sweet });
      },
    };
  });
  afterAll(() => {
    delete RESULT_WORDS.unknown;
    delete RESULT_WORDS.sweetForSour;
    delete CONDITION_WORDS.unknown;
  });

  const disguised = (inner) => inner && { kind: 'unknown', inner };
  const worth = (potency, spareBottles, coins) => potency * (1 + spareBottles) + coins;

  test.each([
    ['results', (effect) => ({ ...effect, results: effect.results.map(disguised) })],
    ['conditions', (effect) => ({ ...effect, condition: disguised(effect.condition) })],
  ])('known %s in disguise give the same best', (_what, disguise) => {
    const property = fc.property(anyHand, fc.option(anyCondition, { freq: 2 }), (hand, order) => {
      const puzzle = { hand, order, capacity: 3, worth };
      const known = solve({ ...puzzle, budget: PLAIN_STATES });
      fc.pre(known.status !== 'out of budget');
      const unknown = hand.map((own) => ({ ...own, effects: own.effects.map(disguise) }));
      const { status, best } = solve({ ...puzzle, hand: unknown, order: disguised(order), budget: 10 * PLAIN_STATES });
      fc.pre(status !== 'out of budget');
      expect(best?.worth).toBe(known.best?.worth);
    });
    fc.assert(property, seeded(50));
  });

  test('a pot that only the new word can make pure is not ruled out', () => {
    const [onAdd] = parseEffects('add: echo');
    const hand = [
      ingredient('Mixed', '3 sweet + 2 bitter'),
      { ...BLANK, effects: [{ ...onAdd, results: [{ kind: 'sweetForSour' }] }] },
      ingredient('Drain', '', 'add: lose 3 sour'),
      ingredient('Reward', '', 'brew: if unique = 1 and bitter >= 1 then gain 20 potency'),
      ingredient('Glow', '4 potency'),
    ];
    expect(solve({ hand, order: null, capacity: 4 })).toMatchObject({ status: 'best', best: { potency: 20 } });
  });
});
