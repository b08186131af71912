/** What rows of charms do in the pot, and that the solver agrees. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_COUNT } from '#components/effects/language.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { amountOf, essencesOf, hasPrice } from '#systems/brewing/rules/index.ts';
import { brewRecipe, mixAwaiting } from '#systems/effects/rules/index.ts';
import { solve } from '#systems/solver/rules/index.ts';
import { plainSearch } from '#tests/bench/plain-search.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { CHARMED } from '#tests/fixtures/charms.ts';

const rowOf = (text) =>
  text.split(' ').map((word) => ({ id: word.replace('~', ''), strength: 1, muted: word.startsWith('~') }));
const berry = { kind: 'add', ingredient: CHARMED.ingredients.get('berry') };

test.each([
  ['plus double', 40],
  ['double plus', 30],
  ['plus left', 30],
  ['right double', 40],
  ['right right plus', 40],
  ['left plus', 20],
  ['right left', 10],
  ['~plus left', 10],
  ['plus ~ember left', 20],
  ['once left', 12],
  ['double again', 40],
  ['ember again', 11],
])('under "%s", where ~ is muted, two berries and a fire make %i', (row, potency) => {
  const start = mixAwaiting(essencesOf(rowOf(row), CHARMED));
  expect(brewRecipe([berry, berry, { kind: 'fire' }], 4, start).mix.counts.potency).toBe(potency);
});

test.each([
  [{ strength: 2, grown: 3 }, 'coal', 8],
  [{ strength: 2, grown: 3 }, 'plus', 11],
  [{ strength: 2, charge: 2 }, 'plus', 13],
  [{ strength: 5, charge: 3 }, 'plus', 20],
  [{ strength: 1, grown: 999 }, 'coal', MAX_COUNT],
])('at %j, the N of %s is %i', (power, id, amount) => {
  expect(amountOf(CHARMED.charms.get(id), power)).toBe(amount);
});

describe('the shipped charms', () => {
  const content = loadContentFromDisk();
  const charms = [...content.charms.values()].filter(({ place }) => place === 'cauldron');
  const adding = (id) => ({ kind: 'add', ingredient: content.ingredients.get(id) });

  test('are at least sixty, and a third have a price', () => {
    expect(charms.length).toBeGreaterThanOrEqual(60);
    expect(charms.filter(hasPrice).length * 3).toBeGreaterThanOrEqual(charms.length);
  });

  test('in every ordered pair, brew without boiling over, and the log accounts for every point', () => {
    const [stir, fire] = [{ kind: 'stir' }, { kind: 'fire' }];
    const actions = [
      adding('moon-honey'),
      adding('ember-chili'),
      stir,
      adding('dragon-flint'),
      fire,
      adding('glow-berry'),
      stir,
    ];
    const faulty = charms.flatMap((first) =>
      charms.flatMap((second) => {
        const start = mixAwaiting(
          essencesOf(
            [first, second].map(({ id }) => ({ id, strength: 6 })),
            content,
          ),
        );
        const { refused, mix, steps } = brewRecipe(actions, 4, start);
        const logged = steps.flatMap(({ trace }) => trace).reduce((sum, { change }) => sum + (change.potency ?? 0), 0);
        return refused === null && logged === mix.counts.potency ? [] : [`${first.id} ${second.id}`];
      }),
    );
    expect(faulty).toEqual([]);
  });

  test('in any row, leave the solver with the plain search’s answer', () => {
    const power = fc.record({
      id: fc.constantFrom(...charms.map(({ id }) => id)),
      strength: fc.integer({ min: 1, max: 6 }),
    });
    const card = fc.constantFrom(...content.ingredients.values());
    const [row, hand] = [
      fc.array(power, { minLength: 2, maxLength: 5 }),
      fc.array(card, { minLength: 3, maxLength: 4 }),
    ];
    const property = fc.property(fc.noBias(row), fc.noBias(hand), (powers, cards) => {
      const puzzle = { hand: cards, order: null, capacity: 3, start: mixAwaiting(essencesOf(powers, content)) };
      const plain = plainSearch(puzzle, 1500);
      fc.pre(plain !== null);
      expect(solve({ ...puzzle, trials: 2 }).best.potency).toBe(plain.potency);
    });
    fc.assert(property, seeded(200));
  });
});
