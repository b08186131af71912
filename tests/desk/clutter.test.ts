import { expect, test } from 'vitest';
import { crossingsIn, isSliver } from '#systems/desk/rules/clutter.ts';
import { parseFigure } from '#systems/desk/rules/notation.ts';

test.each([
  ['a0-d0.a0-d1', true],
  ['d0-a0.d1-a0', true],
  ['a0-c0.a0-c1', false],
  ['a0-b0-d0', false],
  ['a0-d0.a1-d1', false],
])('the two lines of %s run together: %s', (spelling, isSlim) => {
  const { dots, lines } = parseFigure(spelling);
  expect(isSliver(dots, lines[0], lines[1])).toBe(isSlim);
});

test.each([
  ['a0-c0-a2-a0', 0],
  ['a0-c2-c0-a2', 1],
  ['a0-c2-c0-a2.a1-b0', 2],
])('%s has %d crossings', (spelling, crossings) => {
  expect(crossingsIn(parseFigure(spelling))).toBe(crossings);
});
