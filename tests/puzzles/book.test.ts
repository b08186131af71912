import { expect, test } from 'vitest';
import { MAX_COUNT } from '#components/effects/language.ts';
import { strongestByGreed } from '#src/bots/greedy-recipe.ts';
import { puzzleSandbox } from '#src/loop/drivers.ts';
import { bottledTaste, emptyPot, mixAfter } from '#systems/brewing/rules/index.ts';
import { medalsFor, orderOf, solvePuzzle } from '#systems/puzzles/rules/index.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { BOOK, puzzleNamed } from '#tests/fixtures/puzzles.ts';
import { eventsOf, play } from '#tests/fixtures/world.ts';

const worldOf = (puzzle) => puzzleSandbox({ puzzle, content: SHIPPED }).world;

test.each(BOOK)('$id: its best is proved, and the cauldron on screen makes it', (puzzle) => {
  const { isProved, best } = solvePuzzle(puzzle, SHIPPED);
  const events = play(worldOf(puzzle), ...best.recipe.moves, { type: 'brew' });
  expect(isProved).toBe(true);
  expect(best.potency).toBe(puzzle.best);
  expect(eventsOf(events, 'refused')).toEqual([]);
  expect(eventsOf(events, 'bottled')[0].counts.potency).toBe(puzzle.best);
});

test.each(BOOK.filter(({ chapter }) => chapter !== BOOK[0].chapter))('$id: greedy play falls short', (puzzle) => {
  const { type, charms } = puzzle;
  const twist = puzzle.twist || undefined;
  const moves = strongestByGreed({ ...puzzle, twist, condition: orderOf(puzzle), potency: 1 }, SHIPPED, MAX_COUNT);
  const mix = mixAfter(emptyPot(type, SHIPPED, charms, twist), moves ?? [], SHIPPED);
  expect(bottledTaste(mix).counts.potency).toBeLessThan(puzzle.best);
});

test('gold is the best itself, and the lesser medals round up', () => {
  expect(medalsFor(21)).toEqual([9, 16, 21]);
});

test('a puzzle’s charms stay as they were hung, since its best depends on that', () => {
  const world = worldOf(puzzleNamed('long-sleep'));
  const events = play(world, { type: 'toggleMute', charm: 'hush-bell' });
  expect(eventsOf(events, 'refused')[0].refusal.reason).toBe('set by the puzzle');
});
