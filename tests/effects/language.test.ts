import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeCondition, describeEffect } from '#systems/effects/rules/language/describe.ts';
import { parseAmounts, parseCondition, parseEffects } from '#systems/effects/rules/language/parse.ts';
import { phraseText } from '#systems/effects/rules/language/phrase.ts';
import { printEffect, printEffects } from '#systems/effects/rules/language/print.ts';
import { EffectSyntaxError } from '#systems/effects/rules/language/tokens.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { effect, writtenEffect } from '#tests/fixtures/grammar.ts';

function errorOf(text) {
  try {
    parseEffects(text);
    return null;
  } catch (error) {
    return error;
  }
}

describe('parsing', () => {
  test('letter case and spacing are free', () => {
    const loose = parseEffects('STIR(Lasting,2uses):if\u00A0sweet≥1 and sour ≤ 2 then TURN 1sweet into 2 Potency');
    expect(printEffects(loose)).toBe(
      'stir (lasting, 2 uses): if sweet >= 1 and sour <= 2 then turn 1 sweet into 2 potency',
    );
  });

  test('"and" binds tighter than "or"', () => {
    expect(parseCondition('fired or sweet = 0 and not fired')).toEqual(
      parseCondition('fired or (sweet = 0 and (not fired))'),
    );
  });

  test('a blank cell has no effects and no amounts', () => {
    expect(parseEffects(' ')).toEqual([]);
    expect(parseAmounts('')).toEqual([]);
  });

  test.each([
    ['stri: echo', 1, 'stir', 'stir'],
    ['add: gain 2 potancy', 13, 'potency', 'potency'],
    ['add: turn 1 sweet to 2 sour', 19, 'into', null],
    ['add: if fired gain 1 sour', 15, 'then', null],
    ['add: gain 1 any', 13, 'dominant', null],
    ['add: gain sweet', 11, 'a number', null],
    ['add: repeat 2 [echo', 20, ']', null],
  ])('%s: the error has a place, the expected word and any suggestion', (text, position, word, suggestion) => {
    expect(errorOf(text)).toMatchObject({ position, expected: expect.arrayContaining([word]), suggestion });
  });

  test.each([
    [`add: if ${'('.repeat(100_000)}`, 'nested more than 32 deep'],
    [`add: if ${'not '.repeat(33)}fired then echo`, 'nested more than 32 deep'],
    [`add: ${'repeat 1 ['.repeat(33)}echo${']'.repeat(33)}`, 'nested more than 32 deep'],
    [`add: earn ${'9'.repeat(400)}`, 'a number can be at most'],
    ['add: turn all 0 sweet into 1 potency', 'would never end'],
    ['stir (1 use, 2 uses): echo', 'given twice'],
  ])('refuses runaway text %#', (text, cause) => {
    expect(errorOf(text).message).toContain(cause);
  });

  test('accepts nesting 32 deep', () => {
    expect(errorOf(`add: ${'repeat 1 ['.repeat(32)}echo${']'.repeat(32)}`)).toBeNull();
  });

  test('whatever the grammar allows is parsed', () => {
    const property = fc.property(writtenEffect, ({ text, tree }) => {
      expect(parseEffects(text)).toEqual([tree]);
    });
    fc.assert(property, seeded(300));
  });

  test('printing and then parsing gives the same tree', () => {
    const property = fc.property(fc.array(effect, { maxLength: 3 }), (effects) => {
      expect(parseEffects(printEffects(effects))).toEqual(effects);
    });
    fc.assert(property, seeded(300));
  });

  test('damaged text either parses or gives an error with a place in it', () => {
    const damage = fc.tuple(fc.nat(80), fc.nat(6), fc.string({ unit: 'grapheme', maxLength: 3 }));
    const property = fc.property(effect, damage, (tree, [at, removed, inserted]) => {
      const whole = printEffect(tree);
      const text = whole.slice(0, at) + inserted + whole.slice(at + removed);
      const error = errorOf(text);
      fc.pre(error !== null);
      expect(error).toBeInstanceOf(EffectSyntaxError);
      expect(error.position).toBeGreaterThanOrEqual(1);
      expect(error.position).toBeLessThanOrEqual(text.length + 1);
    });
    fc.assert(property, seeded(500));
  });
});

describe('wording', () => {
  test.each([
    ['add: turn all 1 bitter into 2 potency', 'turn each 1 bitter into 2 potency'],
    ['brew (early): gain 1 potency per savory', 'gain 1 potency per savory'],
    ['add: echo, echo', 'gain what the previous ingredient started with, twice'],
    ['add: gain 1 dominant per dominant', 'double the strongest flavor'],
    ['add: lose 3 any, gain 2 potency', 'lose 3 of any flavor, then gain 2 potency'],
    ['add: while sour >= 2 [lose 2 sour, earn 1]', 'while it has at least 2 sour, lose 2 sour and earn 1 coin'],
    ['brew: if not (fired or sweet > 0) then bottle', 'if it is cool and it has no sweet, fill one more bottle'],
    ['fire: repeat 1 per unique [gain 1 sour]', 'once per different flavor, gain 1 sour'],
  ])('%s', (text, wording) => {
    expect(phraseText(describeEffect(parseEffects(text)[0]))).toBe(wording);
  });

  test.each([
    ['bitter = 0', 'No bitter'],
    ['sweet >= 2', 'sweet 2+'],
    ['not sweet < 2', 'sweet 2+'],
    ['not fired', 'Cool'],
    ['last is plant or last is fungus', 'Last ingredient is a plant or a fungus'],
    ['dominant is sweet', 'Mostly sweet'],
    ['ingredients < 3', 'At most 2 ingredients'],
    ['flavors = 0', 'No flavor at all'],
    ['unique >= 3', 'At least 3 different flavors'],
    ['sweet > sour', 'sweet is more than sour'],
    ['(spicy >= 2 or sour >= 2) and last is plant', '(spicy 2+ or sour 2+) and last ingredient is a plant'],
  ])('%s', (text, wording) => {
    expect(phraseText(describeCondition(parseCondition(text)))).toBe(wording);
  });

  test('counts stay apart from the words', () => {
    expect(describeEffect(parseEffects('brew: gain 1 potency per savory')[0])).toEqual([
      'gain ',
      { stuff: 'potency', count: 1 },
      ' per ',
      { stuff: 'savory', count: null },
    ]);
  });
});
