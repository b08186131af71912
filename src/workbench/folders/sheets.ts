/** Gets packs into the running game, and out of it again. */
import type GUI from 'lil-gui';
import { HAS_DEV_SERVER, syncSheets } from '#src/app/content/dev-server.ts';
import { rereadSheets } from '#src/app/content/open-sheets.ts';
import { download, pickFiles } from '#src/app/files.ts';
import { Unreadable } from '#src/content/faults.ts';
import { packsOf } from '#src/content/load.ts';
import { review } from '#src/content/review.ts';
import { PACK_FILE_TYPES, sourceOfDrop, sourceOfFiles, sourceOfTexts } from '#src/packs/from-page.ts';
import { sheetsLike } from '#src/packs/identify.ts';
import type { PackSource } from '#src/packs/read-pack.ts';
import { differenceTabs, shippedTabs } from '#src/packs/tabs.ts';
import type { Tab } from '#src/packs/workbook.ts';
import { sheetsWithPacks } from '#src/packs/write-back.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtons, addPicker } from '#src/workbench/controls.ts';
import { element } from '#src/workbench/dom.ts';
import { showFaults } from '#src/workbench/overlay.ts';
import { askFirst } from '#src/workbench/questions.ts';
import { counted } from '#systems/effects/rules/index.ts';
import { addSheetEditor } from './sheet-editor.ts';

function take({ sheets }: Bench, source: PackSource | null | Promise<PackSource | null>): void {
  void sheets.attempt('The pack', async () => {
    const found = await source;
    if (!found) throw new Unreadable('There is no file in it.');
    await sheets.addPack(found);
  });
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
    take(bench, event.dataTransfer && sourceOfDrop(event.dataTransfer));
  });
}

function pastedName(text: string): string {
  const sheets = sheetsLike('', text);
  return sheets.length === 1 ? sheets[0] : 'cells';
}

function addPasteBox(folder: GUI, bench: Bench): void {
  const placeholder = 'Drop a workbook, sheets or a folder on the page, or paste rows with their header here.';
  const box = element('textarea', { placeholder, ariaLabel: 'Paste a sheet' });
  box.addEventListener('paste', (event) => {
    event.preventDefault();
    // Excel also puts a picture of the cells among the files.
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
    const areCells = text.includes('\t') || files.length === 0;
    // Named for its sheet, so that pasting one sheet does not replace another.
    const name = `Pasted ${pastedName(text)}`;
    take(bench, areCells ? sourceOfTexts(name, { [name]: text }) : sourceOfFiles(files));
  });
  folder.$children.append(box);
}

async function checkAll(bench: Bench): Promise<void> {
  bench.say('Checking…');
  // Lets that show before the solver takes the page's thread.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const faults = review(bench.sheets.origin.sheets);
  bench.say('');
  showFaults(
    faults.length > 0 ? 'warning' : 'good',
    `The full check found ${counted(faults.length, 'fault')}.`,
    faults,
  );
}

async function exportWorkbook(bench: Bench, name: string, tabs: readonly Tab[], type: 'xlsx' | 'ods'): Promise<void> {
  if (tabs.length === 0) return bench.say('Nothing differs from the shipped content.', true);
  const workbook = await bench.ui.watchLoad('packs', import('#src/packs/workbook.ts'));
  if (workbook) download(`${name}.${type}`, await workbook.writeWorkbook(tabs, type), workbook.WORKBOOK_TYPES[type]);
}

function askToRemove(bench: Bench, doomed: string | undefined): void {
  const { sheets } = bench;
  if (doomed === undefined) return bench.say('This game has no pack.', true);
  const remove = () => sheets.usePacks(sheets.origin.packs.filter(({ name }) => name !== doomed));
  const loss = `This game will lose ${doomed}. Export the differences first if you have no file of it.`;
  askFirst(bench, 'Remove the pack?', loss, 'Remove', () => void sheets.attempt(doomed, remove));
}

/** The packs have nothing left to change then. */
async function writeBack(bench: Bench): Promise<void> {
  const { sheets } = bench;
  const texts = sheetsWithPacks(sheets.origin, sheets.files);
  const files = await syncSheets(texts);
  await sheets.attempt('assets/', () => sheets.useShipped(files, []));
  bench.say(`Wrote ${counted(Object.keys(texts).length, 'sheet')} to assets/.`);
}

export function addSheets(gui: GUI, bench: Bench): void {
  const { sheets } = bench;
  const folder = gui.addFolder('Sheets').close();
  listenForDrops(gui, bench);
  addPasteBox(folder, bench);
  async function pick(): Promise<void> {
    const files = await pickFiles(PACK_FILE_TYPES, true);
    if (files.length > 0) take(bench, sourceOfFiles(files));
  }
  addButtons(folder, {
    'pick a pack': () => bench.attempt(pick),
    'reread the sheets': () => void rereadSheets(sheets),
    'run the full check': () => bench.attempt(() => checkAll(bench)),
  });
  const pack = addPicker(folder, 'packs, lowest first', () =>
    Object.fromEntries(sheets.origin.packs.map(({ name }) => [name, name])),
  );
  addButtons(folder, { 'remove the pack': () => askToRemove(bench, pack.value) });

  const exported = { workbook: 'xlsx' as 'xlsx' | 'ods' };
  folder.add(exported, 'workbook', ['xlsx', 'ods']);
  const exporting = (name: string, tabsOf: typeof shippedTabs) => () =>
    bench.attempt(() => exportWorkbook(bench, name, tabsOf(sheets.origin), exported.workbook));
  addButtons(folder, {
    'export the shipped content': exporting('emberwick', shippedTabs),
    'export the differences': exporting('emberwick-pack', differenceTabs),
  });
  if (HAS_DEV_SERVER) addButtons(folder, { 'write to assets/': () => bench.attempt(() => writeBack(bench)) });
  addSheetEditor(folder.addFolder('Edit a row').close(), bench);
  sheets.inPlay.subscribe((content) => folder.domElement.classList.toggle('is-changed', packsOf(content).length > 0));
}
