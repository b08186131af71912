/** Reloads the page and comes back to the same game and windows. The history entry carries them, so no storage is needed. */
import type { Standing } from '#src/save/autosaver.ts';
import type { Dialog } from '#src/ui/state.ts';
import type { GameShell } from './game-shell.ts';

interface CarriedOver {
  readonly game: { readonly text: string; readonly standing: Standing } | null;
  readonly windows: readonly Dialog[];
  readonly opensPanel: boolean;
}

/** These are plain data, and lead to the parts that load late. */
const CARRIED_WINDOWS: readonly Dialog['kind'][] = ['pause', 'options', 'statistics', 'book', 'cellar'];

/** Reloading without it would leave the player on the browser's error page. */
const canReachPage = (): Promise<boolean> =>
  fetch(location.href, { cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Resolves only if the page cannot be reached. */
export async function reloadAndCarryOver(
  shell: GameShell,
  open: readonly Dialog[],
  opensPanel: boolean,
): Promise<void> {
  if (!(await canReachPage())) return;
  const { session } = shell;
  session?.saveLastGood();
  await session?.autosaver.settled();
  const carriedOver: CarriedOver = {
    game: session && { text: session.currentSave(), standing: session.autosaver.standing },
    windows: open.filter(({ kind }) => CARRIED_WINDOWS.includes(kind)),
    opensPanel,
  };
  shell.isCarriedOver = true;
  history.replaceState({ carriedOver }, '');
  location.reload();
  await new Promise(() => {});
}

/** Only once: a later reload starts at the title. */
export function takeCarriedOver(): CarriedOver | null {
  const carriedOver = (history.state as { carriedOver?: CarriedOver } | null)?.carriedOver ?? null;
  if (carriedOver) history.replaceState(null, '');
  return carriedOver;
}
