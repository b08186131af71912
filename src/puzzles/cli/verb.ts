/** `emberwick puzzle`: the book, or the puzzle that a link spells out, as cases for `solve`. */
import { join } from 'node:path';
import { Command } from 'commander';
import { type Content, rowOf } from '#components/core/content.ts';
import type { SetPuzzle } from '#components/puzzles/shapes.ts';
import { printJson, printTable } from '#src/cli/output.ts';
import { Unreadable } from '#src/content/faults.ts';
import { ASSETS_FOLDER, loadContentFromDisk, readFileText } from '#src/content/from-disk.ts';
import { BOOK_FILE, readBook } from '#src/puzzles/book.ts';
import { readPuzzle, spellPuzzle } from '#src/puzzles/link.ts';
import { PUZZLE_PARAMETER } from '#src/puzzles/shown.ts';
import { solvePuzzle } from '#systems/puzzles/rules/index.ts';

export const readBookFromDisk = () => readBook(readFileText(join(ASSETS_FOLDER, BOOK_FILE)));

const caseOf = (
  { title, hand, order, capacity, charms, type, twist, best }: SetPuzzle,
  content: Content,
  link: string,
) => ({
  title,
  hand: hand.map((id) => rowOf(content.ingredients, id).name),
  order,
  capacity,
  charms,
  type,
  twist: twist || null,
  best,
  link: `?${PUZZLE_PARAMETER}=${link}`,
});

function caseOfLink(address: string, shipped: Content) {
  const link = new URLSearchParams(address.replace(/^[^?]*\?|#.*/g, '')).get(PUZZLE_PARAMETER) ?? address;
  const book = readBookFromDisk();
  const named = book.find(({ id }) => id === link);
  const { puzzle, content, changes } = readPuzzle(named ? spellPuzzle(named, shipped) : link, shipped);
  const spelt = named
    ? spellPuzzle(named, shipped)
    : link
        .trim()
        .toLowerCase()
        .replace(/[^a-z\d]+$/, '');
  // Anyone can write any best into a link.
  const { best, isProved } = solvePuzzle(puzzle, content);
  const id = book.find((known) => spellPuzzle(known, shipped) === spelt)?.id ?? null;
  return { id, ...caseOf(puzzle, content, spelt), best: best?.potency ?? null, isProved, changes };
}

export function puzzleCommand(): Command {
  return new Command('puzzle')
    .description('list the puzzle book, or read the puzzle that a link spells out')
    .argument('[link]', 'an address with ?puzzle=, or just what follows that')
    .option('--list', 'list the book')
    .option('--json', 'print the answer as JSON')
    .action((link: string | undefined, { list = false, json = false }: { list?: boolean; json?: boolean }) => {
      if (list === (link !== undefined)) throw new Unreadable('Give either a link or --list.');
      const shipped = loadContentFromDisk();
      const book = () =>
        readBookFromDisk().map((row) => ({
          id: row.id,
          chapter: row.chapter,
          ...caseOf(row, shipped, spellPuzzle(row, shipped)),
        }));
      const cases = link === undefined ? book() : [caseOfLink(link, shipped)];
      if (json) return printJson(list ? cases : cases[0]);
      printTable(
        ['Id', 'Title', 'Best', 'Pot', 'Order', 'Hand'],
        cases.map(({ id, title, best, capacity, order, hand }) => [
          id ?? '',
          title,
          String(best),
          String(capacity),
          order,
          hand.join(', '),
        ]),
      );
    });
}
