/** One sheet as the panel edits it. The edits are a pack of their own. One with faults stays in the draft, since the next may mend it. */
import { LiveContent } from '#src/app/content/live-content.ts';
import { type ContentOrigin, originOf } from '#src/content/load.ts';
import type { RawRow } from '#src/content/raw-sheet.ts';
import type { SheetName } from '#src/content/sheet-list.ts';
import { tidy } from '#src/content/table.ts';
import { cellOf } from '#src/packs/changes.ts';
import { layOver } from '#src/packs/lay-over.ts';
import type { Pack, PackRow } from '#src/packs/pack.ts';

const EDITS = 'Panel edits';

export class SheetDraft {
  /** By id, as they would be with the draft. */
  rows = new Map<string, RawRow>();
  private edits: Pack;

  constructor(
    private readonly content: LiveContent,
    readonly sheet: SheetName,
  ) {
    this.edits = this.origin.packs.find(({ name }) => name === EDITS) ?? { name: EDITS, sheets: {} };
    this.layRows();
  }

  cell(id: string, column: string): string {
    return column === 'id' ? id : cellOf(this.sheet, this.rows.get(id), column);
  }

  /** Ids, by a label for the list. */
  choices(): Record<string, string> {
    return Object.fromEntries(
      [...this.rows.values()].map(({ id, cells }, index) => [`${index + 1}. ${cells.name ?? id}`, id]),
    );
  }

  /** Whether a cell differs from the shipped sheet. */
  isChanged(id: string, column: string): boolean {
    const shipped = this.origin.shipped[this.sheet].rows.find((row) => row.id === id);
    return !shipped || (column !== 'id' && this.cell(id, column) !== cellOf(this.sheet, shipped, column));
  }

  /** Another id makes another row, in this one's stead. */
  setCell(id: string, column: string, text: string): Promise<boolean> {
    if (column !== 'id') return this.submit({ [id]: { ...this.edited(id), [column]: tidy(text) } });
    return this.submit({ [id]: null, [tidy(text).toLowerCase()]: { ...this.rows.get(id)?.cells } });
  }

  /** The copy is the last row, with an id and a name of its own. */
  copyRow(id: string): Promise<boolean> {
    let number = 2;
    while (this.rows.has(`${id}-${number}`)) number++;
    const cells = { ...this.rows.get(id)?.cells };
    return this.submit({ [`${id}-${number}`]: cells.name ? { ...cells, name: `${cells.name} ${number}` } : cells });
  }

  removeRow(id: string): Promise<boolean> {
    return this.submit({ [id]: null });
  }

  private get origin(): ContentOrigin {
    return originOf(this.content.inPlay.peek());
  }

  private get packs(): Pack[] {
    return [...this.origin.packs.filter(({ name }) => name !== EDITS), this.edits];
  }

  private edited(id: string): PackRow['cells'] | undefined {
    return this.edits.sheets[this.sheet]?.find((row) => row.id === id)?.cells;
  }

  private layRows(): void {
    this.rows = new Map(layOver(this.origin.shipped, this.packs)[this.sheet].rows.map((row) => [row.id, row]));
  }

  private submit(changes: Record<string, PackRow['cells']>): Promise<boolean> {
    const cellsById = new Map([
      ...(this.edits.sheets[this.sheet] ?? []).map(({ id, cells }) => [id, cells] as const),
      ...Object.entries(changes),
    ]);
    const rows = [...cellsById].map(([id, cells], index) => ({
      id,
      cells,
      file: `${EDITS}, ${this.sheet}`,
      row: index + 1,
    }));
    this.edits = { name: EDITS, sheets: { ...this.edits.sheets, [this.sheet]: rows } };
    this.layRows();
    return this.content.attempt(EDITS, () => this.content.usePacks(this.packs));
  }
}
