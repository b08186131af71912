/** Reads the worked cases and sheets in tests/fixtures/cases, and makes small ingredients for tests. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseCondition } from '#rules/effects/parse.ts';
import { Pantry } from '#src/cli/pantry.ts';
import { loadIngredients } from '#src/content/load.ts';

export const casePath = (file) => fileURLToPath(new URL(`../../tests/fixtures/cases/${file}`, import.meta.url));

export const parseJsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const readCases = (file) => parseJsonLines(readFileSync(casePath(file), 'utf8'));

export const pantryOf = (sheet) => new Pantry(casePath(sheet));

export function readPuzzles(file, sheet) {
  const pantry = pantryOf(sheet);
  return readCases(file).map(({ hand, order, capacity, expect }) => ({
    hand: pantry.hand(hand),
    order: order === '' ? null : parseCondition(order),
    capacity,
    potency: expect.potency,
  }));
}

export function ingredient(name, base, effects = '', source = 'plant') {
  const sheet = `name\tbase\teffects\tsource\n${name}\t${base}\t${effects}\t${source}`;
  return [...loadIngredients('test.tsv', sheet).values()][0];
}
