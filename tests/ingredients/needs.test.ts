import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { needsOf, needsOfAll } from '#systems/ingredients/rules/needs.ts';

test.each([
  ['sweet >= 2 and sour = 0 and not fired', ['sweet']],
  ['unique >= 3 and dominant is salty', ['salty', 'any', 'any']],
  ['spicy >= 3 or fired', []],
  ['sweet > bitter', ['sweet']],
  ['flavors <= 2', []],
])('"%s" needs %j', (condition, needs) => {
  expect(needsOf(xoroshiro128plus(1), parseCondition(condition))).toEqual(needs);
});

test('a choice of flavors needs either, by chance', () => {
  const dice = xoroshiro128plus(1);
  const draws = Array.from({ length: 20 }, () => needsOf(dice, parseCondition('spicy >= 2 or sour >= 2')).join());
  expect(new Set(draws)).toEqual(new Set(['spicy', 'sour']));
});

test('named flavors come before `any`', () => {
  expect(needsOfAll(xoroshiro128plus(1), ['unique >= 1', 'sour > 0'].map(parseCondition))).toEqual(['sour', 'any']);
});
