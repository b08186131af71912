/** Tells which sheet a file is. Pasted cells have no name, and a download is called whatever its tab was. */
import { Unreadable } from './faults.ts';
import { columnsOf, SHEET_NAMES, type SheetName } from './sheet-list.ts';
import { columnName, HEADER_SEARCH_CHARACTERS, readGrid } from './table.ts';

/** Nearly every sheet has `id` and `name`, so it takes more than those. */
const FEWEST_COLUMNS = 3;

function columnsInCommon(text: string, name: SheetName): number {
  try {
    const { rows, headerIndex } = readGrid(text.slice(0, HEADER_SEARCH_CHARACTERS), columnsOf(name));
    const header = rows[headerIndex].map(columnName);
    return columnsOf(name).filter((column) => header.includes(column)).length;
  } catch (error) {
    if (error instanceof Unreadable) return 0;
    throw error;
  }
}

/** By its header; failing that by its name, so that a spoilt header is reported as one. */
export function identifySheet(fileName: string, text: string): SheetName {
  if (text.trim() === '') throw new Unreadable('The file is empty.');
  const scores = SHEET_NAMES.map((name) => ({ name, score: columnsInCommon(text, name) }));
  const [best, next] = scores.sort((first, second) => second.score - first.score);
  if (best.score >= FEWEST_COLUMNS && best.score > next.score) return best.name;
  const named = SHEET_NAMES.find((name) => fileName.toLowerCase().includes(name));
  if (named) return named;
  throw new Unreadable(
    `Its header row is not that of any sheet: ${SHEET_NAMES.join(', ')}. Give the whole sheet, with its header.`,
  );
}
