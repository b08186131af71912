import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_COUNT, STUFFS } from '#components/effects/language.ts';
import { brewRecipe } from '#systems/effects/rules/recipe.ts';
import { EMPTY_MIX, step } from '#systems/effects/rules/step.ts';
import { TRACE_LINES_BEFORE_FOLDING } from '#systems/effects/rules/trace.ts';
import { recipe, seeded } from '#tests/fixtures/arbitraries.ts';
import { ingredient, pantryOf, readCases } from '#tests/fixtures/cases.ts';

const add = (...fields) => ({ kind: 'add', ingredient: ingredient(...fields) });
const changeIn = (trace, stuff) => trace.reduce((sum, { change }) => sum + (change[stuff] ?? 0), 0);

test.each([
  ['brew.jsonl', 'herbs.tsv'],
  ['brew-edges.jsonl', 'edges.tsv'],
])('the worked cases in %s', (file, sheet) => {
  const pantry = pantryOf(sheet);
  for (const worked of readCases(file)) {
    const { refused, mix } = brewRecipe(pantry.recipe(worked.recipe));
    const answer = refused === null ? { ...mix.counts, bottles: mix.bottles, coins: mix.coins } : { refused };
    expect(answer, worked.recipe.join(', ')).toEqual(worked.expect);
  }
});

test('a full cauldron refuses another ingredient', () => {
  const sugar = add('Sugar', '2 sweet');
  expect(brewRecipe([sugar, sugar], 2).refused).toBeNull();
  expect(brewRecipe([sugar, sugar, sugar], 2).refused).toBe('full');
});

test('an action may apply 10,000 results, and not one more', () => {
  expect(brewRecipe([add('Just', '', 'add: repeat 9999 [earn 1]')]).mix.coins).toBe(9999);
  expect(brewRecipe([add('Over', '', 'add: repeat 10000 [earn 1]')]).refused).toBe('boils over');
});

describe('the trace', () => {
  const linesOf = (sheet, names) =>
    brewRecipe(pantryOf(sheet).recipe(names))
      .steps.at(-2)
      .trace.map((line) => [line.ingredient.name, line.outcome, line.change, line.depth]);

  test('shows stir effects washed away before the base arrives', () => {
    expect(linesOf('edges.tsv', ['Yeast', 'Sugar'])).toEqual([
      ['Yeast', 'washed away', {}, 0],
      ['Sugar', 'base', { sweet: 2 }, 0],
    ]);
  });

  test('says why an effect did not run, and what burnt off', () => {
    expect(linesOf('edges.tsv', ['Follower', 'fire'])).toEqual([
      ['Follower', 'condition failed', {}, 0],
      ['Follower', 'burnt off', {}, 0],
    ]);
    expect(linesOf('edges.tsv', ['Coal', 'fire', 'fire', 'fire'])).toEqual([['Coal', 'no uses left', {}, 0]]);
  });

  test('gives triggered effects lines of their own', () => {
    expect(linesOf('edges.tsv', ['Ping', 'Pong', 'fire'])).toEqual([
      ['Ping', 'ran', { potency: 1 }, 0],
      ['Pong', 'ran', { potency: 2 }, 1],
      ['Ping', 'already running', {}, 2],
      ['Ping', 'burnt off', {}, 0],
    ]);
  });

  test('stays short, and still sums up, when effects run away', () => {
    const { steps } = brewRecipe([
      add('Ember', '', 'fire: gain 1 sour'),
      add('Bellows', '', 'add: repeat 900 [trigger fire]'),
    ]);
    expect(steps[1].trace).toHaveLength(TRACE_LINES_BEFORE_FOLDING);
    expect(changeIn(steps[1].trace, 'sour')).toBe(900);
  });
});

describe('for any recipe', () => {
  function forEachStep(check) {
    const property = fc.property(recipe, (actions) => {
      let mix = EMPTY_MIX;
      for (const action of actions) {
        const snapshot = JSON.stringify(mix);
        const result = step(mix, action);
        check({ before: mix, snapshot, after: result.mix ?? mix, trace: result.trace ?? [] });
        mix = result.mix ?? mix;
      }
    });
    fc.assert(property, seeded(200));
  }

  test('counts are whole and stay within 0 to 999', () => {
    const isInRange = (count) => Number.isInteger(count) && count >= 0 && count <= MAX_COUNT;
    forEachStep(({ after }) => expect(Object.values(after.counts).every(isInRange)).toBe(true));
  });

  test('no action, refused or not, changes the mix that it was given', () => {
    forEachStep(({ before, snapshot }) => expect(JSON.stringify(before)).toBe(snapshot));
  });

  test('the lines of the trace sum to the whole change', () => {
    forEachStep(({ before, after, trace }) => {
      const changes = STUFFS.map((stuff) => after.counts[stuff] - before.counts[stuff]);
      expect(STUFFS.map((stuff) => changeIn(trace, stuff))).toEqual(changes);
    });
  });
});
