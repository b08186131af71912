/** Saves, bug reports and replays. */
import type GUI from 'lil-gui';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtons } from '#src/workbench/controls.ts';
import { askFirst } from '#src/workbench/questions.ts';

export function addSaves(gui: GUI, bench: Bench): void {
  const { shell, ui } = bench;
  function askToErase(): void {
    const slot = shell.session?.autosaver.slot;
    if (!slot) bench.say('No slot is in use.', true);
    else
      askFirst(bench, `Erase slot ${slot}?`, 'This game will be left only as a backup.', 'Erase', () =>
        shell.erase(slot),
      );
  }
  addButtons(gui.addFolder('Saves'), {
    save: () => shell.session?.save('decision'),
    load: () => ui.open({ kind: 'load' }),
    erase: askToErase,
    export: () => shell.exportSave(),
    'export a bug report': () => shell.exportBugReport(),
    replay: () => shell.watchReplay(),
  });
}
