/** A spreadsheet would run a cell such as `=1+1`. Written with an apostrophe before it, the cell stays text. */

/** It also matches behind apostrophes, so that a text which has its own gets one more, and keeps them. */
const FORMULA_START = /^[\s']*[=+\-@＝＋－＠]/;
const NEGATIVE_NUMBER = /^-\d+([.,]\d+)?%?$/;

export function withGuard(cell: string): string {
  return FORMULA_START.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell;
}

export function withoutGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}
