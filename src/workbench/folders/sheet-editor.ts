/** Edits one row of a sheet in place, a control to a column. */
import type GUI from 'lil-gui';
import { download } from '#src/app/files.ts';
import { notesOn, writeGrid } from '#src/content/edit-grid.ts';
import { columnsOf, SHEET_NAMES, type SheetName } from '#src/content/sheet-list.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtons, addField, addPicker, empty, isOpen } from '#src/workbench/controls.ts';
import { askFirst } from '#src/workbench/questions.ts';
import { SheetDraft } from '#src/workbench/sheet-draft.ts';

/** Without it Excel takes UTF-8 for Windows-1252. */
const BYTE_ORDER_MARK = '\uFEFF';

export function exportSheet(name: SheetName, tsv: string): void {
  download(`${name}.tsv`, BYTE_ORDER_MARK + tsv, 'text/tab-separated-values');
}

export function addSheetEditor(folder: GUI, bench: Bench): void {
  const { sheets } = bench;
  const chosen = { sheet: SHEET_NAMES[0] };
  let draft = new SheetDraft(sheets, chosen.sheet);
  let listed = { grid: draft.grid, rows: draft.rows() };

  folder.add(chosen, 'sheet', SHEET_NAMES).onChange(() => {
    draft = new SheetDraft(sheets, chosen.sheet);
    addCells();
  });
  const picker = addPicker(folder, 'row', () => {
    if (listed.grid !== draft.grid) listed = { grid: draft.grid, rows: draft.rows() };
    return listed.rows;
  });
  const cells = folder.addFolder('Cells');
  const row = () => picker.value ?? -1;

  function addCells(): void {
    picker.update();
    empty(cells);
    for (const column of columnsOf(chosen.sheet)) {
      const { choices } = notesOn(chosen.sheet, column);
      const labelled = choices && Object.fromEntries(choices.map((choice) => [choice || '–', choice]));
      const commit = (text: string) => void (row() >= 0 && draft.setCell(row(), column, text));
      addField(cells, column, () => draft.cell(row(), column), commit, labelled);
    }
  }
  addCells();

  function copyRow(): void {
    if (row() < 0) return;
    void draft.copyRow(row());
    picker.update();
    picker.value = draft.grid.rows.length - 1;
  }
  function askToDeleteRow(): void {
    const [from, doomed] = [draft, row()];
    if (doomed < 0) return;
    const loss = `Row ${doomed + 1} of ${chosen.sheet} will be gone, with any changes to it.`;
    askFirst(bench, 'Delete the row?', loss, 'Delete', () => void from.deleteRow(doomed));
  }
  function askToRevert(): void {
    const { sheet } = chosen;
    function revert(): void {
      void sheets.revert([sheet]);
      draft = new SheetDraft(sheets, sheet);
    }
    if (sheets.storedSheets[sheet])
      askFirst(bench, 'Revert this sheet?', `Your own ${sheet} will be gone for good.`, 'Revert', revert);
    else revert();
  }
  addButtons(folder, { 'copy the row': copyRow, 'delete the row': askToDeleteRow });
  addButtons(folder, {
    'export as TSV': () => exportSheet(chosen.sheet, writeGrid(draft.grid)),
    'revert this sheet': askToRevert,
  });

  sheets.inPlay.subscribe(() => {
    draft = new SheetDraft(sheets, chosen.sheet);
  });
  bench.watchers.push(() => {
    if (!isOpen(cells)) return;
    for (const { _name, domElement } of cells.controllers) {
      domElement.classList.toggle('is-changed', draft.isChanged(row(), _name));
      domElement.title = draft.cell(row(), _name);
    }
  });
}
