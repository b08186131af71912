/** Tells which sheet a file or a tab is. Pasted cells have no name, and a download is called whatever its tab was. */
import { Unreadable } from '#src/content/faults.ts';
import { REMOVE_COLUMN } from '#src/content/format.ts';
import { columnsOf, SHEET_NAMES, type SheetName } from '#src/content/sheet-list.ts';
import { columnName, findHeader, type Grid, readGrid } from '#src/content/table.ts';

/** A file's text, or a tab's cells. */
export type Cells = string | Grid['rows'];

export const packColumnsOf = (sheet: SheetName): string[] => [...columnsOf(sheet), REMOVE_COLUMN];

const OPENING_CHARACTERS = 64 * 1024;
/** A header overrules a name if it has this many more of another sheet's columns. One could be a slip. */
const LEAD_TO_OVERRULE = 2;
const EVERY_COLUMN = [...new Set(SHEET_NAMES.flatMap(packColumnsOf))];

export function gridOf(cells: Cells, known: readonly string[] = EVERY_COLUMN): Grid {
  if (typeof cells === 'string') return readGrid(cells, known);
  const { headerIndex, matches } = findHeader(cells, known);
  if (matches === 0) throw new Unreadable('No header row found.');
  return { rows: cells, headerIndex };
}

/** "My potions - Ingredients (2).csv" names the ingredients: a download puts the tab's name last. */
export function sheetNamedBy(label: string): SheetName | undefined {
  const formsOf = (sheet: string) => [
    sheet,
    sheet.replace(/ies$/, 'y'),
    sheet.replace(/es$/, ''),
    sheet.replace(/s$/, ''),
  ];
  const words =
    label
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return words.flatMap((word) => SHEET_NAMES.filter((sheet) => formsOf(sheet).includes(word))).at(-1);
}

function headerOf(cells: Cells): readonly string[] {
  try {
    const { rows, headerIndex } = gridOf(typeof cells === 'string' ? cells.slice(0, OPENING_CHARACTERS) : cells);
    return rows[headerIndex].map(columnName);
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}

/** The sheets that fit it best: one if it can be told, several if not, and none if it is no sheet at all. */
export function sheetsLike(label: string, cells: Cells): SheetName[] {
  const header = headerOf(cells);
  const scoreOf = (sheet: SheetName) => packColumnsOf(sheet).filter((column) => header.includes(column)).length;
  const bestScore = Math.max(...SHEET_NAMES.map(scoreOf));
  const best = SHEET_NAMES.filter((sheet) => scoreOf(sheet) === bestScore);
  const named = sheetNamedBy(label);
  const isOverruled =
    named && !best.includes(named) && best.length === 1 && bestScore >= scoreOf(named) + LEAD_TO_OVERRULE;
  if (named && !isOverruled) return [named];
  // All of one sheet's columns are a better match than some of another's.
  const whole = best.filter((sheet) => columnsOf(sheet).every((column) => header.includes(column)));
  if (bestScore <= 1) return [];
  return whole.length > 0 ? whole : best;
}
