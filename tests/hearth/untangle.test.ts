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

test('a thread at the very end of its reach is left as it is', () => {
  const sockets = [socket([1, 1]), socket([3, 1])];
  const morning = { towers: [{ isRooted: false }, { isRooted: true }], reach: 2 };
  expect(untangle(morning, { sockets, next: [1, null], playedOn: [] }, sockets).sockets).toEqual(sockets);
});

test('a tower is not moved for less than moving it costs', () => {
  const places = [
    [1, 1],
    [2, 2],
  ];
  expect(firstAfterUntangling(places, [1, null])).toEqual(socket([1, 1]));
});

test('a tower steps out from under a thread', () => {
  const places = [
    [2, 1],
    [1, 1],
    [3, 1],
  ];
  expect(firstAfterUntangling(places, [null, 2, null])).not.toEqual(socket([2, 1]));
});
