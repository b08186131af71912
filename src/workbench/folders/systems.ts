/** Each system of the tick, with its time and its switch. */
import type GUI from 'lil-gui';
import { SCHEDULE } from '#schedule';
import type { Bench } from '#src/workbench/bench.ts';
import { addField, addNote, isOpen } from '#src/workbench/controls.ts';
import { element } from '#src/workbench/dom.ts';
import { createTimings, type Timing } from '#src/workbench/timings.ts';
import { stoppedSystems } from '#systems/core/index.ts';
import { reasonToKeepOn } from '#systems/workbench/index.ts';

const MEAN_DECIMALS = 3;

function timingText(timing: Timing | null): string {
  return timing ? `${timing.mean.toFixed(MEAN_DECIMALS)} · ${timing.slowest.toFixed(1)}` : '–';
}

export function addSystems(gui: GUI, bench: Bench): void {
  const folder = gui.addFolder('Systems').close();
  const { stopwatch, timingOf } = createTimings();
  addNote(folder, 'Milliseconds a tick, over the last two seconds: mean · slowest.');

  const rows = Object.keys(SCHEDULE).map((system) => {
    const isOn = () => !stoppedSystems(bench.world()).includes(system);
    const turn = (on: boolean) =>
      bench.send({ type: 'switchSystem', system, isOn: on }, `${system} is ${on ? 'on' : 'off'}.`);
    const { $widget, domElement } = addField(folder, system, isOn, turn).disable(reasonToKeepOn(system) !== null);
    if (reasonToKeepOn(system) !== null) domElement.title = `Always on: ${reasonToKeepOn(system)}.`;
    return { system, isOn, domElement, time: $widget.appendChild(element('span', { className: 'bench-timing' })) };
  });

  bench.watchers.push(() => {
    const world = bench.world();
    world.stopwatch = isOpen(folder) ? stopwatch : null;
    folder.domElement.classList.toggle('is-changed', stoppedSystems(world).length > 0);
    if (!isOpen(folder)) return;
    for (const { system, isOn, domElement, time } of rows) {
      time.textContent = isOn() ? timingText(timingOf(system)) : 'off';
      domElement.classList.toggle('is-changed', !isOn());
    }
  });
}
