import { expect, test } from 'vitest';
import { findPath, restOfPath } from '#systems/cellar/rules/paths.ts';

const CHASM = ['#######', '#.. ..#', '#######'];
const tile = (x) => ({ x: x + 0.5, z: 1.5 });

test('only a flier finds a way over a pit', () => {
  expect(findPath(CHASM, tile(1), tile(5), true)).toEqual([2, 3, 4, 5].map(tile));
  expect(findPath(CHASM, tile(1), tile(5), false)).toEqual([]);
});

test('a waypoint that has been reached is dropped', () => {
  expect(restOfPath(CHASM, tile(2), [tile(2), tile(4)], 0.3)).toEqual([tile(4)]);
  expect(restOfPath(CHASM, tile(1), [tile(2), tile(4)], 0.3)).toEqual([tile(2), tile(4)]);
});
