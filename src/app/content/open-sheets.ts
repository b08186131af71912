/** Starts the page's sheets, follows the files under the dev server, and shows what there is to report. */
import { BUNDLED_FILES } from '#src/content/bundled.ts';
import { SHEETS_CHANGED, type ShippedFiles } from '#src/content/dev-server.ts';
import { readNote, writeNote } from '#src/save/local-notes.ts';
import type { WatchLoad } from '#src/ui/state.ts';
import { HAS_DEV_SERVER, syncSheets } from './dev-server.ts';
import { faultsOf, LiveSheets, type SheetReport } from './live-sheets.ts';
import { openOwnSheetStore } from './own-sheet-store.ts';

const LAST_GOOD_NOTE = 'last-good-sheets';

/** From assets/ under the dev server, and else from the build. */
export async function rereadSheets(sheets: LiveSheets): Promise<void> {
  try {
    await sheets.useShipped(HAS_DEV_SERVER ? await syncSheets() : BUNDLED_FILES);
  } catch (error) {
    sheets.refuse(faultsOf(error, 'assets/'));
  }
}

export async function openSheets(): Promise<LiveSheets> {
  // So that a page which is reloaded while a sheet is half edited still opens.
  const lastGood = HAS_DEV_SERVER ? (readNote(LAST_GOOD_NOTE) as ShippedFiles | null) : null;
  const store = openOwnSheetStore();
  // Sheets that cannot be read now stay stored, and a game that loses anything without them is backed up first.
  const own = await store.read().catch(() => ({}));
  const sheets = new LiveSheets({ shipped: BUNDLED_FILES, own }, store, lastGood ?? undefined);
  if (HAS_DEV_SERVER) sheets.inPlay.subscribe(({ shipped }) => writeNote(LAST_GOOD_NOTE, shipped));
  import.meta.hot?.on(SHEETS_CHANGED, () => void rereadSheets(sheets));
  return sheets;
}

export function showSheetReports(sheets: LiveSheets, watchLoad: WatchLoad): void {
  async function show(report: SheetReport): Promise<void> {
    const overlay = await watchLoad('workbench', import('#src/workbench/overlay.ts'));
    overlay?.showReport(report, sheets.inPlay.peek());
  }
  sheets.report.subscribe((report) => report && void show(report));
}
