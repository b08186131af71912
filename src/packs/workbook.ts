/** Reads and writes .xlsx and .ods workbooks, as tabs of text. The library is large, so this is loaded only when needed. */
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { type CellValue, read, type Sheet, writeOds, writeXlsx } from 'hucre';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { Unreadable } from '#src/content/faults.ts';
import { refuseIfTooLarge } from '#src/content/file-size.ts';
import type { Grid } from '#src/content/table.ts';
import { quoted } from '#systems/effects/rules/index.ts';

export interface Tab {
  readonly name: string;
  readonly rows: Grid['rows'];
}

export const WORKBOOK_TYPES = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  ods: 'application/vnd.oasis.opendocument.spreadsheet',
} as const;

const MOST_CELLS = 1_000_000;
const TOO_WIDE = `The workbook spans more than ${MOST_CELLS} cells. Look for a stray cell far from the others.`;
/** All that a spreadsheet shows of a number. The rest is the noise of binary fractions. */
const SIGNIFICANT_DIGITS = 15;
const DAY_MILLISECONDS = 86_400_000;
/** An empty file still packs into this many bytes. */
const EMPTY_ENTRY_BYTES = 2;

/** The archive's list, with nothing unpacked. */
function entriesOf(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter(entry) {
      entries.push(entry);
      return false;
    },
  });
  return entries;
}

/** The reader holds each entry to the size that is listed. */
function refuseIfTooLargeUnpacked(entries: readonly UnzipFileInfo[]): void {
  const sizes = entries.map(({ size, originalSize }) =>
    originalSize === 0 && size > EMPTY_ENTRY_BYTES ? Infinity : originalSize,
  );
  refuseIfTooLarge(
    sizes.reduce((sum, size) => sum + size, 0),
    'Unpacked, the workbook',
  );
}

/** As the cell would be saved in a CSV file. */
function textOf(value: CellValue | undefined, format = ''): string {
  if (value instanceof Date) return value.toISOString().slice(0, 'yyyy-mm-dd'.length);
  if (typeof value !== 'number') return String(value ?? '');
  if (/[hm]\]?:[ms]/i.test(format))
    return new Date(value * DAY_MILLISECONDS).toUTCString().slice(-'00:00:00 GMT'.length, -' GMT'.length);
  const isPercent = format.includes('%');
  return `${Number((isPercent ? value * FULL_PERCENT : value).toPrecision(SIGNIFICANT_DIGITS))}${isPercent ? '%' : ''}`;
}

const PERCENT_CELL =
  /(<table:table-cell [^>]*?office:value-type=")percentage("[^>]*?)(?:\/>|>.*?<\/table:table-cell>)/gs;
const ROW_WRAPPER = /<\/?table:table-(?:row-group|header-rows|rows)\b[^>]*>/g;

/** The library would skip an .ods file's grouped rows, and read its 50% as 0.5 when LibreOffice keeps the format elsewhere. */
function withPlainOds(bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes);
  const xml = strFromU8(parts['content.xml'])
    .replace(ROW_WRAPPER, '')
    .replace(PERCENT_CELL, (_cell, before: string, after: string) => {
      const value = Number(/office:value="(.*?)"/.exec(before + after)?.[1]);
      return `${before}string${after} office:string-value="${textOf(value, '%')}"/>`;
    });
  return zipSync({ ...parts, 'content.xml': strToU8(xml) }, { level: 0 });
}

/** A cell that is merged down over several rows is meant for each. */
function tabOf({ name, rows, cells, merges = [] }: Sheet): Tab {
  const texts = Array.from(rows, (values, row) =>
    Array.from(values ?? [], (value, column) => textOf(value, cells?.get(`${row},${column}`)?.style?.numFmt)),
  );
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const below = startCol === endCol ? texts.slice(startRow + 1, endRow + 1) : [];
    for (const row of below.filter((others) => others.some(Boolean))) row[startCol] = texts[startRow][startCol];
  }
  return { name, rows: texts.map((row) => Array.from(row, (text) => text ?? '')) };
}

export async function readWorkbook(bytes: Uint8Array): Promise<Tab[]> {
  try {
    const entries = entriesOf(bytes);
    refuseIfTooLargeUnpacked(entries);
    const isOds = entries.some(({ name }) => name === 'content.xml');
    const { sheets } = await read(isOds ? withPlainOds(bytes) : bytes, { readStyles: true });
    const spans = sheets.map(({ rows }) => rows.reduce((sum, row) => sum + row.length, 0));
    if (spans.reduce((sum, span) => sum + span, 0) > MOST_CELLS) {
      const { name, rows } = sheets[spans.indexOf(Math.max(...spans))];
      throw new Unreadable(`${TOO_WIDE} The tab ${quoted(name)} reaches row ${rows.length}.`);
    }
    return sheets.map(tabOf);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    if (/maxRows/.test((error as Error).message)) throw new Unreadable(TOO_WIDE);
    throw new Unreadable(
      `This cannot be read as an .xlsx or .ods workbook (${(error as Error).message}). Save it as one, with no password.`,
    );
  }
}

/** Only what reads back the same is written as a number. All else is a text cell, which no spreadsheet runs. */
const valueOf = (text: string) =>
  text === '' ? null : String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;

export function writeWorkbook(tabs: readonly Tab[], type: keyof typeof WORKBOOK_TYPES): Promise<Uint8Array> {
  const sheets = tabs.map(({ name, rows }) => ({
    name,
    rows: rows.map((cells) => cells.map(valueOf)),
    freezePane: { rows: 1 },
  }));
  return (type === 'ods' ? writeOds : writeXlsx)({ sheets });
}
