/** Makes a pack of a designer's files: a sheet, a workbook, or a folder of them. Nothing that looks meant is passed over. */
import type { Content } from '#components/core/content.ts';
import { ContentError, type Fault, faultOfFile, Unreadable } from '#src/content/faults.ts';
import { contentOf, type ContentOrigin, inspectSheets, originOf } from '#src/content/load.ts';
import { type RawSheet, rawSheetOf } from '#src/content/raw-sheet.ts';
import { type RawSheets, SHEET_NAMES, type SheetName } from '#src/content/sheet-list.ts';
import { isNotesColumn } from '#src/content/table.ts';
import { listChoices, quoted } from '#systems/effects/rules/index.ts';
import { changesIn } from './changes.ts';
import { type Cells, gridOf, packColumnsOf, sheetNamedBy, sheetsLike } from './identify.ts';
import { layOver } from './lay-over.ts';
import {
  baseNameOf,
  isScript,
  type Pack,
  packNameOf,
  packOf,
  refuseIfTooHeavy,
  sceneNamedBy,
  type Scripts,
  stacked,
} from './pack.ts';

export interface PackFile {
  /** As faults name it. */
  readonly name: string;
  /** Its bytes, or its text if it was never a file. Refuses one that is too large, unread. */
  read(): Promise<Uint8Array | string>;
}

export interface PackSource {
  readonly name: string;
  readonly files: readonly PackFile[];
  /** A folder may hold other things beside its sheets. A file that is given by itself is always meant. */
  readonly isFolder: boolean;
  /** The names of the files in its sub-folders, which are not read. */
  readonly deeper?: readonly string[];
}

/** A file of text, or a workbook's tab. */
interface Table {
  readonly file: string;
  readonly label: string;
  readonly cells: Cells;
  /** Called notes, and so never read. */
  readonly isNotes: boolean;
  readonly mayBeNoSheet: boolean;
}

const WORKBOOK = /\.(xlsx|xlsm|xls|xlsb|ods|fods|numbers)$/i;
const TEXT = /\.(tsv|csv|tab|txt)$/i;
/** Lock files of spreadsheets, and what the system keeps in a folder. */
const HIDDEN = /^(\.|~\$)/;
const NOTES_TAB = /read ?me|about|help/i;

/** Whether a file in a folder could be a sheet, a workbook or a script. */
export function looksMeant(path: string): boolean {
  const name = baseNameOf(path);
  const isNamedAsSheet = SHEET_NAMES.some((sheet) => sheet === packNameOf(name).toLowerCase());
  return (
    !HIDDEN.test(name) &&
    (WORKBOOK.test(name) || TEXT.test(name) || isScript(name) || (isNamedAsSheet && !/\.(bak|md|png|jpg)$/i.test(name)))
  );
}

const textOf = async (bytes: Uint8Array | string): Promise<string> =>
  typeof bytes === 'string' ? bytes : (await import('#src/content/decode.ts')).decodeText(bytes);

async function tablesIn(file: PackFile, isInFolder: boolean): Promise<Table[]> {
  const bytes = await file.read();
  const label = baseNameOf(file.name);
  if (typeof bytes === 'string' || !(WORKBOOK.test(label) || isZip(bytes))) {
    const cells = await textOf(bytes);
    return [
      {
        file: file.name,
        label,
        cells,
        isNotes: isInFolder && isCalledNotes(label),
        mayBeNoSheet: isInFolder && /\.txt$/i.test(label),
      },
    ];
  }
  const { readWorkbook } = await import('./workbook.ts');
  const tabs = (await readWorkbook(bytes)).filter(({ rows }) =>
    rows.some((cells) => cells.some((cell) => cell.trim() !== '')),
  );
  return tabs.map(({ name, rows }) => ({
    file: `${file.name}, tab ${quoted(name)}`,
    // A workbook of one tab is often named for its sheet, and the tab "Sheet1".
    label: tabs.length === 1 ? `${label} ${name}` : name,
    cells: rows,
    isNotes: isCalledNotes(name),
    mayBeNoSheet: NOTES_TAB.test(name),
  }));
}

const isCalledNotes = (label: string) => isNotesColumn(label.toLowerCase()) && !sheetNamedBy(label);

/** A workbook may have been downloaded without its ending. */
const isZip = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

function sheetOf({ label, cells, mayBeNoSheet }: Table): SheetName | null {
  const sheets = sheetsLike(label, cells);
  if (sheets.length === 1) return sheets[0];
  // Prose does not open with an id column.
  if (sheets.length === 0 && mayBeNoSheet && !(typeof cells === 'string' && /^id[\t,;]/i.test(cells))) return null;
  // Text that cannot be read at all has a better cause to give.
  if (typeof cells === 'string' && (cells.trim() === '' || cells.includes('\0'))) gridOf(cells);
  const cause =
    sheets.length > 0 ? 'Its header fits several sheets' : 'Neither its name nor its header is that of a sheet';
  throw new Unreadable(
    `${cause}. Name it ${listChoices(sheets.length > 0 ? sheets : SHEET_NAMES)}; or "notes", if it is only for you.`,
  );
}

async function writtenSheetsOf(
  { name, files, isFolder, deeper = [] }: PackSource,
  faults: Fault[],
): Promise<Map<SheetName, RawSheet>> {
  const written = new Map<SheetName, RawSheet>();
  function take(table: Table): void {
    const sheet = table.isNotes ? null : sheetOf(table);
    if (!sheet) return;
    const other = written.get(sheet);
    if (other) throw new Unreadable(`This and ${other.file} are both the ${sheet} sheet. Keep one of them.`);
    const known = packColumnsOf(sheet);
    written.set(sheet, rawSheetOf(table.file, gridOf(table.cells, known), known, []));
  }
  function report(file: string, error: unknown): [] {
    if (!(error instanceof Unreadable)) throw error;
    faults.push(faultOfFile(file, error.message));
    return [];
  }

  for (const file of files.filter((candidate) => !isScript(candidate.name))) {
    for (const table of await tablesIn(file, isFolder).catch((error: unknown) => report(file.name, error))) {
      try {
        take(table);
      } catch (error) {
        report(table.file, error);
      }
    }
  }
  // A sheet that the folder has too is taken for an older copy.
  for (const file of deeper.filter(looksMeant)) {
    const sheet = sheetNamedBy(baseNameOf(file));
    if (isScript(file) || (sheet && !written.has(sheet)))
      faults.push(faultOfFile(file, 'Sub-folders are not read. Move this file up.'));
  }
  if (written.size + faults.length === 0 && !files.some((file) => isScript(file.name)))
    faults.push(faultOfFile(name, 'There is no sheet in it.'));
  return written;
}

/** Each is compiled here, so that a broken one is refused with its pack and not met in play. */
async function scriptsIn(files: readonly PackFile[], faults: Fault[]): Promise<Scripts> {
  const scripts: [string, Scripts[string]][] = [];
  for (const file of files.filter(({ name }) => isScript(name))) {
    const { compileScript } = await import('#src/story/ink/compile.ts');
    try {
      const text = (await textOf(await file.read())).replace(/\r\n?/g, '\n');
      compileScript(text);
      scripts.push([sceneNamedBy(file.name), { file: file.name, text }]);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      faults.push(faultOfFile(file.name, error.message));
    }
  }
  return Object.fromEntries(scripts);
}

async function readPack(
  source: PackSource,
  shipped: RawSheets,
  below: readonly Pack[],
  faults: Fault[],
): Promise<Pack> {
  const files = source.files.filter(({ name }) => !source.isFolder || looksMeant(name));
  const written = await writtenSheetsOf({ ...source, files }, faults);
  const scripts = await scriptsIn(files, faults);
  const sheetsBelow = layOver(shipped, below);
  return packOf(
    source.name,
    (name) => {
      const sheet = written.get(name);
      const changes = sheet && changesIn(name, sheet, shipped[name], sheetsBelow[name]);
      faults.push(...(changes?.faults ?? []));
      return changes?.rows ?? [];
    },
    scripts,
  );
}

/** Lays each over the packs so far, or in place of one with its name. All that can be read is, with every fault beside it. */
export async function inspectPacks(
  sources: readonly PackSource[],
  { shipped, packs: earlier }: Omit<ContentOrigin, 'sheets'>,
) {
  let packs = earlier;
  const faults: Fault[] = [];
  for (const source of sources) {
    const place = packs.findIndex(({ name }) => name === source.name);
    packs = stacked(packs, await readPack(source, shipped, place === -1 ? packs : packs.slice(0, place), faults));
    refuseIfTooHeavy(packs);
  }
  const { sheets, faults: ofCells } = inspectSheets(shipped, packs);
  return { shipped, packs, sheets, faults: [...faults, ...ofCells] };
}

/** Throws every fault. */
export async function withPacksFrom(content: Content, sources: readonly PackSource[]): Promise<Content> {
  if (sources.length === 0) return content;
  const { faults, ...origin } = await inspectPacks(sources, originOf(content));
  if (faults.length > 0) throw new ContentError(faults);
  return contentOf(origin);
}
