/** The content in play, and the one way to change it: a set of sheets is taken whole, or the last good one stays. */
import { signal, type Signal } from '@preact/signals';
import type { Content } from '#components/core/content.ts';
import type { ShippedFiles } from '#src/content/dev-server.ts';
import { ContentError, type Fault } from '#src/content/faults.ts';
import { contentOf } from '#src/content/load.ts';
import { SHEET_NAMES, type SheetName, type Sheets } from '#src/content/sheet-list.ts';
import { inspectSet, type OwnSheets, type SheetSet, textOf } from '#src/content/sheet-set.ts';
import { messageOf } from '#src/save/errors.ts';
import { hashContent } from '#src/save/fingerprint.ts';
import type { OwnSheetStore } from './own-sheet-store.ts';

export interface SheetsInPlay extends SheetSet {
  readonly sheets: Sheets;
  readonly content: Content;
}

/** How the latest change went, for the overlay. */
export interface SheetReport {
  readonly outcome: 'loaded' | 'refused' | 'not kept';
  readonly faults: readonly Fault[];
}

function read(set: SheetSet): SheetsInPlay {
  const { sheets, faults } = inspectSet(set);
  if (faults.length > 0) throw new ContentError(faults);
  return { ...set, sheets, content: contentOf(sheets) };
}

export function faultsOf(error: unknown, file: string): readonly Fault[] {
  return error instanceof ContentError ? error.faults : [{ file, row: null, column: null, message: messageOf(error) }];
}

const without = (own: OwnSheets, names: readonly string[]): OwnSheets =>
  Object.fromEntries(Object.entries(own).filter(([name]) => !names.includes(name)));

export class LiveSheets {
  readonly inPlay: Signal<SheetsInPlay>;
  readonly report = signal<SheetReport | null>(null);
  /** Moves the running game over. It throws if it cannot. */
  onContent: (content: Content) => void = () => {};
  private readonly store: OwnSheetStore;
  /** What would be in play if it had no faults: the files as they are now, and the own sheets as they are stored. */
  private wanted: SheetSet;

  /** `lastGood` stands in for shipped files that have faults. Throws if nothing can be played with. */
  constructor(wanted: SheetSet, store: OwnSheetStore, lastGood = wanted.shipped) {
    this.store = store;
    this.wanted = wanted;
    try {
      this.inPlay = signal(read(wanted));
      if (this.hasOwnSheets) this.report.value = { outcome: 'loaded', faults: [] };
    } catch (error) {
      const withOwn = { shipped: lastGood, own: wanted.own };
      this.inPlay = signal(read(inspectSet(withOwn).faults.length === 0 ? withOwn : { shipped: lastGood, own: {} }));
      this.refuse(faultsOf(error, 'The sheets'));
    }
  }

  get content(): Content {
    return this.inPlay.value.content;
  }

  get hasOwnSheets(): boolean {
    return Object.keys(this.inPlay.peek().own).length > 0;
  }

  /** They are in play, unless a newer game has left them with faults. */
  get storedSheets(): OwnSheets {
    return this.wanted.own;
  }

  /** Lays these over the sheets in play. Resolves to whether they were taken. */
  useOwn(sheets: OwnSheets): Promise<boolean> {
    const { shipped } = this.inPlay.peek();
    const own = { ...this.wanted.own, ...sheets };
    const unchanged = SHEET_NAMES.filter((name) => own[name]?.text.trimEnd() === textOf(shipped[name]).trimEnd());
    return this.change({ ...this.wanted, own: without(own, unchanged) });
  }

  revert(names: readonly SheetName[] = SHEET_NAMES): Promise<boolean> {
    return this.change({ ...this.wanted, own: without(this.wanted.own, names) });
  }

  /** The files as they are now. One that has changed takes the place of an own sheet, once it has no faults. */
  useShipped(shipped: ShippedFiles): Promise<boolean> {
    const before = this.inPlay.peek().shipped;
    const changed = SHEET_NAMES.filter((name) => textOf(shipped[name]) !== textOf(before[name]));
    this.wanted = { ...this.wanted, shipped };
    return this.change({ shipped, own: without(this.wanted.own, changed) });
  }

  refuse(faults: readonly Fault[]): void {
    this.report.value = { outcome: 'refused', faults };
  }

  private async change(set: SheetSet): Promise<boolean> {
    try {
      const next = read(set);
      const isSame = hashContent(next.content) === hashContent(this.inPlay.peek().content);
      if (!isSame) this.onContent(next.content);
      this.inPlay.value = isSame ? { ...next, content: this.inPlay.peek().content } : next;
    } catch (error) {
      this.refuse(faultsOf(error, 'The running game'));
      return false;
    }
    this.wanted = set;
    this.report.value = { outcome: 'loaded', faults: [] };
    await this.store.write(set.own).catch((error: unknown) => {
      if (this.hasOwnSheets)
        this.report.value = { outcome: 'not kept', faults: faultsOf(error, 'The browser’s storage') };
    });
    return true;
  }
}
