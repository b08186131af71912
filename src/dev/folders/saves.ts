/** Saves, bug reports and replays. */
import type GUI from 'lil-gui';
import type { Bench } from '#src/dev/bench.ts';
import { addButtons } from '#src/dev/controls.ts';

export function addSaves(gui: GUI, { shell, ui }: Bench): void {
  addButtons(gui.addFolder('Saves'), {
    save: () => shell.session?.save('decision'),
    load: () => ui.open({ kind: 'load' }),
    erase: () => shell.session && shell.erase(shell.session.autosaver.slot),
    export: () => shell.exportSave(),
    'export a bug report': () => shell.exportBugReport(),
    replay: () => shell.watchReplay(),
  });
}
