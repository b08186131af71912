/** The lil-gui panel. Its sliders come from the tuning table, and everything in it acts through commands. */
import GUI from 'lil-gui';
// As a file, because the content security policy forbids the inline copy that lil-gui would add.
import 'lil-gui/styles.css';
import { LAST_DAY } from '#components/data/commands.ts';
import { FULL_BOND } from '#components/data/orders.ts';
import { TUNING, TUNING_KEYS, type TuningKey } from '#components/data/tuning.ts';
import { tickOf, tuned } from '#queries/shop.ts';
import type { ShopRenderer } from '#render/renderer.ts';
import type { GameShell } from '#src/app/game-shell.ts';
import type { GameLoop } from '#src/loop/game-loop.ts';
import type { Ui } from '#src/ui/state.ts';

interface PanelParts {
  readonly loop: GameLoop;
  readonly ui: Ui;
  readonly shell: GameShell;
  readonly renderer: ShopRenderer;
}

const SPEED = { slowest: 0.1, fastest: 16, step: 0.1 };
const USUAL_GRANT = 100;
const USUAL_DAY = 7;
const PANEL_WIDTH = 380;

function addButtons(folder: GUI, buttons: Record<string, () => void>): void {
  for (const label of Object.keys(buttons)) folder.add(buttons, label);
}

/** lil-gui binds to a property, so this makes one out of two functions. */
function addLive<Value>(folder: GUI, label: string, get: () => Value, set?: (value: Value) => void) {
  const holder = Object.defineProperty({}, 'value', { get, set }) as { value: Value };
  return folder.add(holder, 'value').name(label).listen().disable(!set);
}

function labelOf(key: TuningKey): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `${words} (${TUNING[key].unit})`;
}

function addTuning(gui: GUI, { loop, ui }: PanelParts): void {
  const folders = new Map<string, GUI>();
  for (const key of TUNING_KEYS) {
    const { group, min, max, step } = TUNING[key];
    const folder = folders.get(group) ?? gui.addFolder(group).close();
    folders.set(group, folder);
    const current = () => tuned(loop.driver.world, key);
    const tune = (value: number) => {
      // A dragged slider outruns the one command a tick, so only its latest value is kept waiting.
      const { commands } = loop.driver.world;
      const last = commands.at(-1);
      if (last?.type === 'tune' && last.key === key) commands.pop();
      ui.send({ type: 'tune', key, value });
    };
    addLive(folder, labelOf(key), current, tune).min(min).max(max).step(step);
  }
}

function addTime(gui: GUI, { loop, renderer }: PanelParts): void {
  const folder = gui.addFolder('Time and picture');
  folder.add(loop.controls, 'paused');
  addButtons(folder, { step: () => loop.step() });
  folder.add(loop.controls, 'speed', SPEED.slowest, SPEED.fastest, SPEED.step);
  addLive(folder, 'tick', () => tickOf(loop.driver.world));
  addLive(folder, 'quality', () => renderer.quality());
  addLive(folder, 'draw calls', () => renderer.stats().drawCalls);
  addLive(folder, 'geometries', () => renderer.stats().geometries);
  addLive(folder, 'textures', () => renderer.stats().textures);
}

function addShortcuts(gui: GUI, { ui, loop }: PanelParts): void {
  const folder = gui.addFolder('Shortcuts');
  const amounts = { coins: USUAL_GRANT, day: USUAL_DAY };
  folder.add(amounts, 'coins').min(1).step(1);
  addButtons(folder, { 'grant coins': () => ui.send({ type: 'grantCoins', amount: amounts.coins }) });
  addButtons(folder, { 'spawn a customer': () => ui.send({ type: 'spawnCustomer' }) });
  folder.add(amounts, 'day').min(2).step(1);
  addButtons(folder, { 'skip to day': () => ui.send({ type: 'skipToDay', day: Math.min(amounts.day, LAST_DAY) }) });

  const regulars = [...loop.driver.world.content.customers.values()].filter((def) => def.regular).map((def) => def.id);
  const relationship = { regular: regulars[0], bond: FULL_BOND };
  folder.add(relationship, 'regular', regulars);
  folder.add(relationship, 'bond', 0, FULL_BOND, 1);
  addButtons(folder, { 'set the bond': () => ui.send({ type: 'setBond', ...relationship }) });
}

function addSaves(gui: GUI, { shell, ui }: PanelParts): void {
  addButtons(gui.addFolder('Saves'), {
    save: () => shell.session?.save('decision'),
    load: () => ui.open({ kind: 'load' }),
    erase: () => shell.session && shell.erase(shell.session.autosaver.slot),
    export: () => shell.exportSave(),
    'export a bug report': () => shell.exportBugReport(),
    replay: () => shell.watchReplay(),
  });
}

/** It starts hidden. */
export function createPanel(parts: PanelParts): { toggle(): void } {
  const gui = new GUI({ title: 'Emberwick workbench', width: PANEL_WIDTH, injectStyles: false }).hide();
  for (const addPart of [addTime, addShortcuts, addSaves, addTuning]) addPart(gui, parts);
  let isShown = false;
  return {
    toggle() {
      isShown = !isShown;
      gui.show(isShown);
    },
  };
}
