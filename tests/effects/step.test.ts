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

test.each([
  ['add: raise potency by 50%', '5 potency', { potency: 7 }],
  ['add: lower potency by 50%', '5 potency', { potency: 3 }],
  ['add: lower potency by 150%', '5 potency', { potency: 0 }],
  ['add: raise potency by 1000000% per potency', '999 potency', { potency: MAX_COUNT }],
  ['add: raise dominant by 50% per unique', '4 sweet + 1 sour', { sweet: 8, sour: 1 }],
  ['add: raise dominant by 50%', '4 sweet + 4 sour', { sweet: 4, sour: 4 }],
  ['add: gain 1 potency per weakest', '4 sweet + 3 sour', { potency: 3 }],
  ['add: if tied then gain 1 potency', '4 sweet + 4 sour + 1 salty', { potency: 1 }],
  ['add: if tied then gain 1 potency', '', { potency: 0 }],
  ['add: if matched then gain 1 potency', '', { potency: 0 }],
  [
    'brew (late): raise potency by 100%; brew: gain 2 potency; brew (early): lose 9 potency',
    '1 potency',
    { potency: 4 },
  ],
])('"%s" on a base of "%s" leaves %j', (effects, base, counts) => {
  expect(brewRecipe([add('Herb', base, effects)]).mix.counts).toMatchObject(counts);
});

test.each([
  [['plant', 'plant'], 1],
  [['plant', 'fungus'], 0],
  [['plant', 'plant', 'fungus'], 0],
])('with the sources %j, "matched" gains %i', (sources, potency) => {
  const herb = ingredient('Herb', '', 'brew: if matched and potency = 0 then gain 1 potency');
  const actions = sources.map((source) => ({ kind: 'add', ingredient: { ...herb, source } }));
  expect(brewRecipe(actions).mix.counts.potency).toBe(potency);
});
