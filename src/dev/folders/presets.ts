/** Keeps sets of tuned values by name, and trades them as files. */
import type GUI from 'lil-gui';
import { download, pickFile } from '#src/app/files.ts';
import { slugOf } from '#src/content/cells.ts';
import type { Bench } from '#src/dev/bench.ts';
import { addButtonBeside, addButtons, addPicker } from '#src/dev/controls.ts';
import { type Preset, readPreset, storedPresets, storePresets, writePreset } from '#src/dev/presets.ts';
import type { Tuner } from '#src/dev/tuner.ts';

export function addPresets(folder: GUI, bench: Bench, tuner: Tuner): void {
  let presets = storedPresets();
  const typed = { name: '' };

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
    if (name) keep({ name, values: tuner.changes() });
    else bench.say('Give the preset a name first.', true);
  }
  function withChosen(use: (preset: Preset) => void): void {
    const preset = presets.find(({ name }) => name === chosen.value);
    if (preset) use(preset);
    else bench.say('There is no preset yet.', true);
  }
  const apply = ({ name, values }: Preset) => tuner.tuneAll(values, `Applied “${name}”.`);
  function exportCurrent(): void {
    const name = typed.name.trim() || 'Tuning';
    download(`emberwick-${slugOf(name)}.json`, writePreset({ name, values: tuner.changes() }));
  }
  async function importFile(): Promise<void> {
    const bytes = await pickFile();
    if (!bytes) return;
    const preset = readPreset(bytes);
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
    'delete the preset': () =>
      withChosen((preset) =>
        store(
          presets.filter((other) => other !== preset),
          `Deleted “${preset.name}”.`,
        ),
      ),
  });
  addButtons(folder, { 'export the values': exportCurrent, 'import values': () => bench.attempt(importFile) });
}
