import { toBase32 } from '@exodus/bytes/base32.js';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { LONGEST_LINK, readPuzzle, spellPuzzle } from '#src/puzzles/link.ts';
import { fingerprint } from '#src/save/fingerprint.ts';
import { solvePuzzle } from '#systems/puzzles/rules/index.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { BOOK, puzzleNamed } from '#tests/fixtures/puzzles.ts';
import { withPack } from '#tests/packs/packs.ts';

const shippedWith = (file, text) => withPack({ [file]: text }, SHIPPED);
const FIRST = puzzleNamed('bitter-first');
const LINK = spellPuzzle(FIRST, SHIPPED);

function linkOf(json) {
  const payload = toBase32(deflateSync(strToU8(json)), { padding: false }).toLowerCase();
  return `${payload}.${fingerprint(payload).slice(0, 6)}`;
}

function bestOfLink(link, content) {
  const opened = readPuzzle(link, content);
  return solvePuzzle(opened.puzzle, opened.content).best.potency;
}

test.each(BOOK)('$id comes back from a link that no chat program would change', (puzzle) => {
  const link = spellPuzzle(puzzle, SHIPPED);
  const opened = readPuzzle(`${link.toUpperCase()}).`, SHIPPED);
  expect(link).toMatch(/^[a-z\d]+\.[a-z\d]+$/);
  expect(puzzle).toMatchObject(opened.puzzle);
  expect(opened.changes).toEqual([]);
});

test('any title and line come back as they were typed', () => {
  const isSame = (title, line) => {
    expect(readPuzzle(spellPuzzle({ ...FIRST, title, line }, SHIPPED), SHIPPED).puzzle).toMatchObject({
      title,
      line,
    });
  };
  const words = fc.string({ unit: 'grapheme', maxLength: 8 });
  fc.assert(fc.property(words, words, isSame), { seed: 1, numRuns: 50 });
});

test('a link means the same after its card has been rebalanced', async () => {
  const later = await shippedWith('ingredients.tsv', 'id\tbase\nwormwood\t2 bitter');
  expect(solvePuzzle(FIRST, later).best.potency).toBe(4);
  expect(bestOfLink(LINK, later)).toBe(6);
  expect(readPuzzle(LINK, later).changes).toMatchObject([{ id: 'wormwood' }]);
});

test('a link brings along a card that this game never had', async () => {
  const own = await shippedWith('ingredients.tsv', 'name\tbase\teffects\nGall\t5 bitter\t');
  expect(bestOfLink(spellPuzzle({ ...FIRST, hand: ['gall', 'star-mercury'] }, own), SHIPPED)).toBe(10);
});

test('a link means the same after its charm has been rebalanced', async () => {
  const puzzle = puzzleNamed('twice-baked');
  const later = await shippedWith('charms.tsv', 'id\tamounts\nember-knot\t1 1 1 1 1 1');
  expect(bestOfLink(spellPuzzle(puzzle, SHIPPED), later)).toBe(puzzle.best);
});

test('a link that is cut anywhere says so', () => {
  for (let length = 0; length < LINK.length; length++)
    expect(() => readPuzzle(LINK.slice(0, length), SHIPPED)).toThrow('cut short');
});

test.each([
  ['too long', 'a'.repeat(LONGEST_LINK + 1), 'too large'],
  ['a megabyte when unpacked', linkOf(JSON.stringify(' '.repeat(1_000_000))), 'holds no puzzle'],
  ['of a newer version', linkOf(JSON.stringify([2, FIRST, []])), 'holds no puzzle'],
  ['for a huge pot', linkOf(JSON.stringify([1, { ...FIRST, capacity: 99 }, []])), 'holds no puzzle'],
  ['without its cards’ rules', linkOf(JSON.stringify([1, FIRST, []])), 'cannot be read'],
  ['with a misspelt order', spellPuzzle({ ...FIRST, order: 'swet >= 1' }, SHIPPED), 'swet'],
])('a link that is %s is refused', (_, link, cause) => {
  expect(() => readPuzzle(link, SHIPPED)).toThrow(cause);
});
