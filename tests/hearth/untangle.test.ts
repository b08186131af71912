import { expect, test } from 'vitest';
import { untangle } from '#systems/hearth/rules/untangle.ts';

const socket = ([column, row]) => ({ column, row });

/** Only the first tower may move. Gives the socket in which it ends. */
function firstAfterUntangling(places, next) {
  const sockets = places.map(socket);
  const morning = { towers: places.map((_, index) => ({ isRooted: index > 0 })), reach: 8 };
  return untangle(morning, { sockets, next, playedOn: [] }, sockets).sockets[0];
}

test('a tidy thread is left as it is', () => {
  expect(
    firstAfterUntangling(
      [
        [1, 1],
        [3, 1],
      ],
      [1, null],
    ),
  ).toEqual(socket([1, 1]));
});

test('a long thread is shortened to two stones', () => {
  const { column, row } = firstAfterUntangling(
    [
      [0, 0],
      [6, 4],
    ],
    [1, null],
  );
  expect(Math.hypot(6 - column, 4 - row)).toBe(2);
});

test('two threads that cross are parted', () => {
  const { column } = firstAfterUntangling(
    [
      [2, 2],
      [4, 2],
      [3, 0],
      [3, 4],
    ],
    [1, null, 3, null],
  );
  expect(column).toBeGreaterThan(3);
});
