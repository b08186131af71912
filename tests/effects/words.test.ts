/** What must hold of every word of the language. Each is drawn from the grammar, so a new one is checked too. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FLAVORS, SOURCES, STUFFS, TRIGGERS } from '#components/effects/language.ts';
import { describeCondition } from '#systems/effects/rules/language/describe.ts';
import { parseCondition, parseEffects } from '#systems/effects/rules/language/parse.ts';
import { phraseText } from '#systems/effects/rules/language/phrase.ts';
import { brewRecipe } from '#systems/effects/rules/recipe.ts';
import { CONDITION_WORDS, meets, printCondition, subjectsOf } from '#systems/effects/rules/words/conditions.ts';
import { isOfFlavors, MEASURE_WORDS } from '#systems/effects/rules/words/measures.ts';
import { describeResults, printResults, RESULT_WORDS } from '#systems/effects/rules/words/results.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { ingredient } from '#tests/fixtures/cases.ts';
import { condition as anyCondition, EACH_CONDITION, EACH_RESULT } from '#tests/fixtures/grammar.ts';
import fc from 'fast-check';

const forAll = (...generatorsAndCheck) => fc.assert(fc.property(...generatorsAndCheck), seeded(40));

const taste = fc.record({
  counts: fc.record(Object.fromEntries(STUFFS.map((stuff) => [stuff, fc.nat(3)]))),
  fired: fc.boolean(),
  ingredientCount: fc.nat(4),
  isMatched: fc.boolean(),
  lastSource: fc.constantFrom(...SOURCES),
});

describe.each(EACH_RESULT)('the result %s', (_kind, anyResult) => {
  test('parses back from its printed text', () => {
    forAll(anyResult, (result) => {
      expect(parseEffects(`add: ${printResults([result])}`)[0].results).toEqual([result]);
    });
  });

  test('has card text with no gap in it', () => {
    forAll(anyResult, (result) => {
      expect(phraseText(describeResults([result], ''))).not.toMatch(/^$|undefined|\[object/);
    });
  });
});

describe.each(EACH_CONDITION)('the condition %s', (_kind, ownCondition) => {
  test('parses back from its printed text', () => {
    forAll(ownCondition, (condition) => {
      expect(parseCondition(printCondition(condition))).toEqual(condition);
    });
  });

  test('is worded differently from its opposite', () => {
    forAll(ownCondition, (part) => {
      expect(describeCondition({ kind: 'not', part })).not.toEqual(describeCondition(part));
    });
  });
});

test('a condition whose subjects are all of flavors reads nothing else', () => {
  const ofFlavors = anyCondition.filter((condition) =>
    subjectsOf(condition).every((subject) => subject !== 'history' && isOfFlavors(subject)),
  );
  const property = fc.property(ofFlavors, taste, taste, (condition, one, other) => {
    const flavors = Object.fromEntries(FLAVORS.map((flavor) => [flavor, one.counts[flavor]]));
    expect(meets({ ...other, counts: { ...other.counts, ...flavors } }, condition)).toBe(meets(one, condition));
  });
  fc.assert(property, seeded(500));
});

test.each(TRIGGERS)('some action runs a %s effect', (trigger) => {
  const add = (effects) => ({ kind: 'add', ingredient: ingredient('Herb', '', effects) });
  const { mix } = brewRecipe([add(`${trigger} (1 use): earn 1`), { kind: 'stir' }, { kind: 'fire' }, add('')]);
  expect(mix.coins).toBe(1);
});

test('the manual’s grammar has every word', () => {
  const [, grammar] = readFileSync('docs/developers/effects.md', 'utf8').split('## Grammar')[1].split('```');
  const verbs = Object.values(RESULT_WORDS).map(({ verb }) => verb);
  const starts = Object.values(CONDITION_WORDS).flatMap((word) => word.starts);
  expect([...verbs, ...starts, ...TRIGGERS].filter((word) => !grammar.includes(`"${word}`))).toEqual([]);
});

test.each([...Object.values(RESULT_WORDS).map(({ verb }) => verb), ...Object.keys(MEASURE_WORDS)])(
  'the manual’s table says what %s means',
  (word) => {
    expect(readFileSync('docs/developers/effects.md', 'utf8')).toMatch(
      new RegExp(`^\\| \`${word}\\b[^|]*\\| \\S`, 'm'),
    );
  },
);
