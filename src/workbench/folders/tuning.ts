/** A slider for each row of the tuning table. */
import type GUI from 'lil-gui';
import { HAS_DEV_SERVER } from '#src/app/content/dev-server.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtonBeside, addButtons, addLive } from '#src/workbench/controls.ts';
import { element } from '#src/workbench/dom.ts';
import { askIfValuesAreLost } from '#src/workbench/questions.ts';
import { Tuner } from '#src/workbench/tuner.ts';
import { counted } from '#systems/effects/rules/index.ts';
import { TUNING, TUNING_KEYS, type TuningKey } from '#systems/tuning.ts';
import { addPresets } from './presets.ts';

const wordsOf = (key: TuningKey) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function addSlider(group: GUI, tuner: Tuner, key: TuningKey): HTMLElement {
  const { min, max, step, unit } = TUNING[key];
  const slider = addLive(
    group,
    `${wordsOf(key)} (${unit})`,
    () => tuner.current(key),
    (value) => tuner.tune(key, value),
  );
  slider.min(min).max(max).step(step);
  const reset = element('button', { className: 'bench-reset', ariaLabel: `Reset ${wordsOf(key)}` }, '↺');
  reset.addEventListener('click', () => tuner.tune(key, tuner.defaultOf(key)));
  reset.addEventListener('pointerenter', () => {
    reset.title = `Back to ${tuner.defaultOf(key)}`;
  });
  slider.domElement.append(reset);
  // The search reads it too, so a name from the code is found.
  slider.domElement.title = key;
  return slider.domElement;
}

function addGroup(folder: GUI, bench: Bench, tuner: Tuner, name: string): void {
  const group = folder.addFolder(name).close();
  group.domElement.classList.add('bench-tunables');
  const keys = TUNING_KEYS.filter((key) => TUNING[key].group === name);
  const rows = keys.map((key) => addSlider(group, tuner, key));
  bench.watchers.push(() => {
    const changed = keys.map((key, index) => rows[index].classList.toggle('is-changed', tuner.isChanged(key)));
    group.domElement.classList.toggle('is-changed', changed.includes(true));
  });
}

export function addTuning(gui: GUI, bench: Bench): void {
  const folder = gui.addFolder('Tuning');
  const tuner = new Tuner(bench);
  const filter = folder.add({ 'only changed': false }, 'only changed').onChange((isOn: boolean) => {
    folder.domElement.classList.toggle('only-changed', isOn);
    for (const group of folder.folders) if (group.domElement.matches('.is-changed')) group.open(isOn);
  });
  const resetAll = () => tuner.tuneAll({}, 'All values are at their defaults.');
  addButtonBeside(filter, 'reset all', () => askIfValuesAreLost(bench, tuner, 'Reset all', resetAll));
  if (HAS_DEV_SERVER) {
    const writeBack = async () => bench.say(`Wrote ${counted(await tuner.writeBack(), 'value')} to systems/tuning.ts.`);
    addButtons(folder, { 'write to the tuning table': () => bench.attempt(writeBack) });
  }
  for (const name of new Set(TUNING_KEYS.map((key) => TUNING[key].group))) addGroup(folder, bench, tuner, name);
  addPresets(folder.addFolder('Presets').close(), bench, tuner);
}
