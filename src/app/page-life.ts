/** Keeps the running game saved while the page is hidden, left and come back to, and while its storage fails. */
import { releaseStorage, resumeStorage } from '#src/save/database.ts';
import { isStoredNowhere } from '#src/ui/state.ts';
import type { GameShell } from './game-shell.ts';

const RETRY_MILLISECONDS = 3000;

export function followPageLife(shell: GameShell): void {
  document.addEventListener('visibilitychange', () => document.hidden && shell.session?.saveOnParting());
  addEventListener('pagehide', () => {
    releaseStorage();
    shell.session?.saveOnParting();
  });
  addEventListener('pageshow', () => {
    resumeStorage();
    shell.session?.save('idle');
  });
  addEventListener('beforeunload', (event) => {
    if (isStoredNowhere(shell) && !shell.isCarriedOver) event.preventDefault();
  });
  // A paused game makes no saves of its own.
  setInterval(() => shell.saveStatus.value.state === 'failed' && shell.session?.save('idle'), RETRY_MILLISECONDS);
}
