/** Gets sheets into the running game, and out of it again. */
import type GUI from 'lil-gui';
import { HAS_DEV_SERVER, syncSheets } from '#src/app/content/dev-server.ts';
import { rereadSheets } from '#src/app/content/open-sheets.ts';
import { pickFiles } from '#src/app/files.ts';
import { writeGrid } from '#src/content/edit-grid.ts';
import { review } from '#src/content/review.ts';
import { columnsOf, SHEET_NAMES, type SheetName } from '#src/content/sheet-list.ts';
import type { OwnSheets } from '#src/content/sheet-set.ts';
import { readGrid } from '#src/content/table.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtons, addReading } from '#src/workbench/controls.ts';
import { element } from '#src/workbench/dom.ts';
import { takeFiles, takeText } from '#src/workbench/incoming-sheets.ts';
import { showFaults } from '#src/workbench/overlay.ts';
import { askFirst } from '#src/workbench/questions.ts';
import { counted } from '#systems/effects/rules/index.ts';
import { addSheetEditor, exportSheet } from './sheet-editor.ts';

const namesIn = (own: OwnSheets) => SHEET_NAMES.filter((name) => own[name]);

function rewritten(own: OwnSheets, name: SheetName, separator?: string): string {
  return writeGrid(readGrid(own[name]?.text ?? '', columnsOf(name)), separator);
}

/** Anywhere on the page, since a file that missed the panel would replace the game in its tab. */
function listenForDrops(gui: GUI, bench: Bench): void {
  const isForPanel = (event: DragEvent) => bench.isShown && Boolean(event.dataTransfer?.types.includes('Files'));
  const highlight = (isOn: boolean) => gui.domElement.classList.toggle('is-dragged-over', isOn);
  addEventListener('dragover', (event) => {
    if (highlight(isForPanel(event))) event.preventDefault();
  });
  addEventListener('dragleave', () => highlight(false));
  addEventListener('drop', (event) => {
    highlight(false);
    if (!isForPanel(event)) return;
    event.preventDefault();
    bench.attempt(() => takeFiles(bench.sheets, [...(event.dataTransfer?.files ?? [])]));
  });
}

function addPasteBox(folder: GUI, bench: Bench): void {
  const placeholder = 'Drop sheets on the page, or copy a whole sheet in your spreadsheet and paste it here.';
  const box = element('textarea', { placeholder, ariaLabel: 'Paste a sheet' });
  box.addEventListener('paste', (event) => {
    event.preventDefault();
    // Excel also puts a picture of the cells among the files.
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
    const areCells = text.includes('\t') || files.length === 0;
    bench.attempt(() => (areCells ? takeText(bench.sheets, text) : takeFiles(bench.sheets, files)));
  });
  folder.$children.append(box);
}

function exportOwn(bench: Bench): void {
  const own = bench.sheets.storedSheets;
  if (namesIn(own).length === 0) bench.say('No sheet differs from the shipped one.', true);
  for (const name of namesIn(own)) exportSheet(name, rewritten(own, name));
}

function askToRevert(bench: Bench): void {
  const names = namesIn(bench.sheets.storedSheets).join(', ');
  const revert = () => void bench.sheets.revert();
  if (names)
    askFirst(bench, 'Revert to the shipped sheets?', `Your own ${names} will be gone for good.`, 'Revert', revert);
  else revert();
}

async function writeBack(bench: Bench): Promise<void> {
  const { own, shipped } = bench.sheets.inPlay.peek();
  const separatorOf = (name: SheetName) => (shipped[name]?.file.endsWith('.csv') ? ',' : undefined);
  const names = namesIn(own);
  const files = await syncSheets(
    Object.fromEntries(names.map((name) => [name, rewritten(own, name, separatorOf(name))])),
  );
  if (await bench.sheets.useShipped(files)) await bench.sheets.revert(names);
  bench.say(`Wrote ${counted(names.length, 'sheet')} to assets/.`);
}

async function checkAll(bench: Bench): Promise<void> {
  bench.say('Checking…');
  // Lets that show before the solver takes the page's thread.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const faults = review(bench.sheets.inPlay.peek().sheets);
  bench.say('');
  showFaults(
    faults.length > 0 ? 'warning' : 'good',
    `The full check found ${counted(faults.length, 'fault')}.`,
    faults,
  );
}

export function addSheets(gui: GUI, bench: Bench): void {
  const { sheets } = bench;
  const folder = gui.addFolder('Sheets').close();
  listenForDrops(gui, bench);
  addPasteBox(folder, bench);
  addReading(folder, 'your own', () => namesIn(sheets.storedSheets).join(', ') || 'none');
  const pick = async () => takeFiles(sheets, await pickFiles('.tsv,.csv,.txt', true));
  addButtons(folder, {
    'pick sheets': () => bench.attempt(pick),
    'reread the sheets': () => void rereadSheets(sheets),
    'run the full check': () => bench.attempt(() => checkAll(bench)),
  });
  addButtons(folder, {
    'export your own': () => exportOwn(bench),
    'revert to the shipped': () => askToRevert(bench),
  });
  if (HAS_DEV_SERVER) addButtons(folder, { 'write to assets/': () => bench.attempt(() => writeBack(bench)) });
  addSheetEditor(folder.addFolder('Edit a row').close(), bench);
  sheets.inPlay.subscribe(() => folder.domElement.classList.toggle('is-changed', sheets.hasOwnSheets));
}
