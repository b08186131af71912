/** Edits one row of a sheet in place, a control to a column. */
import type GUI from 'lil-gui';
import { notesOn } from '#src/content/edit-grid.ts';
import { columnsOf, SHEET_NAMES } from '#src/content/sheet-list.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtons, addField, addPicker, empty, isOpen } from '#src/workbench/controls.ts';
import { askFirst } from '#src/workbench/questions.ts';
import { SheetDraft } from '#src/workbench/sheet-draft.ts';

export function addSheetEditor(folder: GUI, bench: Bench): void {
  const { sheets } = bench;
  const chosen = { sheet: SHEET_NAMES[0] };
  let draft = new SheetDraft(sheets, chosen.sheet);
  let listed = { rows: draft.rows, choices: draft.choices() };

  folder.add(chosen, 'sheet', SHEET_NAMES).onChange(() => {
    draft = new SheetDraft(sheets, chosen.sheet);
    addCells();
  });
  const picker = addPicker(folder, 'row', () => {
    if (listed.rows !== draft.rows) listed = { rows: draft.rows, choices: draft.choices() };
    return listed.choices;
  });
  const cells = folder.addFolder('Cells');
  const row = () => picker.value ?? '';

  function addCells(): void {
    picker.update();
    empty(cells);
    for (const column of columnsOf(chosen.sheet)) {
      const { choices } = notesOn(chosen.sheet, column);
      const labelled = choices && Object.fromEntries(choices.map((choice) => [choice || '–', choice]));
      const commit = (text: string) => void (row() && draft.setCell(row(), column, text));
      addField(cells, column, () => draft.cell(row(), column), commit, labelled);
    }
  }
  addCells();

  function copyRow(): void {
    if (!row()) return;
    void draft.copyRow(row());
    picker.update();
    picker.value = [...draft.rows.keys()].at(-1);
  }
  function askToRemoveRow(): void {
    const [from, id] = [draft, row()];
    const loss = `The row ${id} will be gone from this game, with any changes to it.`;
    if (id) askFirst(bench, 'Delete the row?', loss, 'Delete', () => void from.removeRow(id));
  }
  addButtons(folder, { 'copy the row': copyRow, 'delete the row': askToRemoveRow });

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
