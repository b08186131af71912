/** Starts the page's sheets, follows the files under the dev server, and shows what there is to report. */
import { BUNDLED_FILES } from '#src/content/bundled.ts';
import { SHEETS_CHANGED, type ShippedFiles } from '#src/content/dev-server.ts';
import { faultsOf } from '#src/content/faults.ts';
import { readOwnSheets } from '#src/packs/own-sheets.ts';
import { readNote, writeNote } from '#src/save/local-notes.ts';
import type { WatchLoad } from '#src/ui/state.ts';
import { HAS_DEV_SERVER, syncSheets } from './dev-server.ts';
import { type ContentReport, LiveContent } from './live-content.ts';

const LAST_GOOD_NOTE = 'last-good-sheets';

/** From assets/ under the dev server, and else from the build. */
export const rereadSheets = (content: LiveContent): Promise<boolean> =>
  content.attempt('assets/', async () => content.useShipped(HAS_DEV_SERVER ? await syncSheets() : BUNDLED_FILES));

/** So that a page which is reloaded while a sheet is half edited still opens. */
function withLastGoodSheets(): LiveContent {
  try {
    return new LiveContent(BUNDLED_FILES);
  } catch (error) {
    const lastGood = HAS_DEV_SERVER ? (readNote(LAST_GOOD_NOTE) as ShippedFiles | null) : null;
    if (!lastGood) throw error;
    const content = new LiveContent(lastGood);
    content.report.value = { outcome: 'refused', faults: faultsOf(error, 'assets/') };
    return content;
  }
}

export async function openSheets(): Promise<LiveContent> {
  // Sheets that cannot be read now stay stored, and a game that loses anything without them is backed up first.
  const own = await readOwnSheets().catch(() => ({}));
  const content = withLastGoodSheets();
  if (Object.keys(own).length > 0) {
    const { packOfOwnSheets } = await import('#src/packs/migrate-own-sheets.ts');
    content.ownPacks = [packOfOwnSheets(own, content.origin.shipped)];
  }
  if (HAS_DEV_SERVER) content.report.subscribe(() => writeNote(LAST_GOOD_NOTE, content.files));
  import.meta.hot?.on(SHEETS_CHANGED, () => void rereadSheets(content));
  return content;
}

export function showSheetReports(content: LiveContent, watchLoad: WatchLoad): void {
  async function show(report: ContentReport): Promise<void> {
    const overlay = await watchLoad('workbench', import('#src/workbench/overlay.ts'));
    overlay?.showReport(report, content.origin);
  }
  content.report.subscribe((report) => report && void show(report));
}
