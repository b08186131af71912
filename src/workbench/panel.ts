/** The lil-gui panel. All that it does to a game, it does through commands. */
import GUI from 'lil-gui';
// As a file, because the content security policy forbids the inline copy that lil-gui would add.
import 'lil-gui/styles.css';
import { untracked } from '@preact/signals';
import { createBench, type PanelParts } from './bench.ts';
import { refresh } from './controls.ts';
import { addInspector } from './folders/inspector.ts';
import { addSaves } from './folders/saves.ts';
import { addSheets } from './folders/sheets.ts';
import { addShortcuts } from './folders/shortcuts.ts';
import { addSystems } from './folders/systems.ts';
import { addTime } from './folders/time.ts';
import { addTuning } from './folders/tuning.ts';
import { addSearch } from './search.ts';
import './panel.css';

const FOLDERS = [addTime, addShortcuts, addSheets, addInspector, addSystems, addTuning, addSaves];

// A folder's slide fixes its height until a transition ends, and with reduced motion none ever does.
GUI.prototype.openAnimated = function openAtOnce(this: GUI, open?: boolean) {
  return this.open(open);
};

/** It starts hidden. */
export function createPanel(parts: PanelParts): { toggle(): void } {
  const bench = createBench(parts);
  const gui = new GUI({ title: 'Emberwick workbench', injectStyles: false }).hide();
  gui.domElement.classList.add('bench');
  addSearch(gui);
  for (const addFolder of FOLDERS) addFolder(gui, bench);
  gui.domElement.append(bench.status);

  function update(): void {
    if (!bench.isShown) return;
    // The desk is a modal that fills the window, and nothing outside a modal can be pressed.
    const home = document.querySelector('dialog.desk[open]') ?? document.body;
    if (gui.domElement.parentElement !== home) home.append(gui.domElement);
    for (const watch of bench.watchers) watch();
    refresh(gui);
  }
  parts.ui.frame.subscribe(() => untracked(update));
  function toggle(): void {
    bench.isShown = !bench.isShown;
    gui.show(bench.isShown);
    gui.domElement.classList.toggle('is-shown', bench.isShown);
    if (!bench.isShown) bench.world().stopwatch = null;
    update();
  }
  // After a click on one of its buttons, lil-gui would keep the key that closes it.
  const closeOnBackquote = (event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.matches('input:not([type=checkbox]), textarea');
    if (event.code !== 'Backquote' || isTyping || event.repeat) return;
    event.stopPropagation();
    toggle();
  };
  gui.domElement.addEventListener('keydown', closeOnBackquote, { capture: true });
  return { toggle };
}
