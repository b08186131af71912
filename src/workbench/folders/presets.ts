/** Keeps sets of tuned values by name, and trades them as files. */
import type GUI from 'lil-gui';
import { bytesOf, download, pickJsonFile } from '#src/app/files.ts';
import { slugOf } from '#src/content/cells.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtonBeside, addButtons, addPicker } from '#src/workbench/controls.ts';
import {
  type Preset,
  PRESETS_NOTE,
  readPreset,
  storedPresets,
  storePresets,
  writePreset,
} from '#src/workbench/presets.ts';
import { askFirst, askIfValuesAreLost } from '#src/workbench/questions.ts';
import type { Tuner } from '#src/workbench/tuner.ts';

export function addPresets(folder: GUI, bench: Bench, tuner: Tuner): void {
  let presets = storedPresets();
  const typed = { name: '' };

  // Else this tab would write its old list over the one that another has added to.
  addEventListener('storage', ({ key }) => {
    if (key?.endsWith(PRESETS_NOTE)) presets = storedPresets();
  });

  function store(next: Preset[], done: string): void {
    presets = next;
    chosen.update();
    if (storePresets(presets)) bench.say(done);
    else bench.say('This browser keeps no presets, so they last only until the page closes. Export them.', true);
  }
  function keep(preset: Preset): void {
    store([...presets.filter(({ name }) => name !== preset.name), preset], `Kept “${preset.name}”.`);
    chosen.value = preset.name;
  }
  function keepCurrent(): void {
    const name = typed.name.trim();
    const keepIt = () => keep({ name, values: tuner.changes() });
    if (!name) bench.say('Give the preset a name first.', true);
    else if (presets.every((other) => other.name !== name)) keepIt();
    else askFirst(bench, 'Replace the preset?', `The values now kept as “${name}” will be lost.`, 'Replace', keepIt);
  }
  function askToDelete({ name }: Preset): void {
    const others = () => presets.filter((other) => other.name !== name);
    askFirst(bench, 'Delete the preset?', `“${name}” will be gone for good.`, 'Delete', () =>
      store(others(), `Deleted “${name}”.`),
    );
  }
  function withChosen(use: (preset: Preset) => void): void {
    const preset = presets.find(({ name }) => name === chosen.value);
    if (preset) use(preset);
    else bench.say('There is no preset yet.', true);
  }
  const apply = ({ name, values }: Preset) =>
    askIfValuesAreLost(bench, tuner, 'Apply the preset', () => tuner.tuneAll(values, `Applied “${name}”.`));
  function exportCurrent(): void {
    const name = typed.name.trim() || 'Tuning';
    download(`emberwick-${slugOf(name)}.json`, writePreset({ name, values: tuner.changes() }));
  }
  async function importFile(): Promise<void> {
    const file = await pickJsonFile();
    if (!file) return;
    const decoder = await bench.ui.watchLoad('packs', import('#src/content/decode.ts'));
    if (!decoder) return;
    const preset = readPreset(decoder.decodeText(await bytesOf(file)));
    let { name } = preset;
    // One of the same name is not written over.
    for (let copy = 2; presets.some((other) => other.name === name); copy++) name = `${preset.name} ${copy}`;
    keep({ ...preset, name });
    apply({ ...preset, name });
  }

  addButtonBeside(folder.add(typed, 'name').name('preset name'), 'keep as a preset', keepCurrent);
  const choices = () =>
    presets.length > 0 ? Object.fromEntries(presets.map(({ name }) => [name, name])) : { 'None yet': '' };
  const chosen = addPicker(folder, 'preset', choices);
  addButtons(folder, {
    'apply the preset': () => withChosen(apply),
    'delete the preset': () => withChosen(askToDelete),
  });
  addButtons(folder, { 'export the values': exportCurrent, 'import values': () => bench.attempt(importFile) });
}
