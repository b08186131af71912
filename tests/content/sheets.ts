/** The shipped sheets as text, to be spoilt one cell at a time. */
import { readSheetFiles, ASSETS_FOLDER } from '#src/content/from-disk.ts';

export function shippedSheets() {
  return Object.fromEntries(
    Object.entries(readSheetFiles(ASSETS_FOLDER)).map(([name, bytes]) => [name, String(bytes)]),
  );
}

/** Appends rows, given as cells by column name. The last one's number comes back too. */
export function withRows(name, ...rows) {
  const sheets = shippedSheets();
  const lines = sheets[name].replace(/\n$/, '').split('\n');
  const header = lines[0].split('\t');
  for (const cells of rows) lines.push(header.map((column) => cells[column] ?? '').join('\t'));
  return { sheets: { ...sheets, [name]: lines.join('\n') }, row: lines.length };
}

export function faultsOf(load) {
  try {
    load();
    return [];
  } catch (error) {
    return error.faults;
  }
}
