/** Prints for people (tables, colour, progress) and for programs (JSON). */
import { styleText } from 'node:util';

const COLUMN_GAP = '  ';
const CLEAR_LINE = '\r\u001B[K';

/** Colours only on a terminal that wants it. */
export function paint(style: 'bold' | 'dim' | 'green' | 'red', text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = header.map((title, at) =>
    rows.reduce((widest, row) => Math.max(widest, row[at].length), title.length),
  );
  const line = (cells: readonly string[]) =>
    cells
      .map((cell, at) => cell.padEnd(widths[at]))
      .join(COLUMN_GAP)
      .trimEnd();
  console.log(paint('dim', line(header)));
  for (const row of rows) console.log(line(row));
}

/** One line on a terminal's stderr that each call overwrites. Empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

export function grouped(value: number): string {
  return value.toLocaleString('en-US');
}
