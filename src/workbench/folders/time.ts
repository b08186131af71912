/** The clock, the bot, and what the picture costs. */
import type GUI from 'lil-gui';
import type { Bot } from '#src/bots/bot.ts';
import { BOTS } from '#src/bots/roster.ts';
import type { Dialog } from '#src/ui/state.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtonBeside, addField, addReading, shareRow } from '#src/workbench/controls.ts';
import { tickOf } from '#systems/core/index.ts';

const SPEED = { slowest: 0.1, fastest: 16, step: 0.1 };
const PLAYERS: Record<string, Bot | null> = { you: null, 'the novice bot': BOTS.novice, 'the expert bot': BOTS.expert };
/** Any window pauses the game. A bot closes the rest, since its own deeds open them and it would wait for ever. */
const WINDOWS_A_BOT_WAITS_FOR: readonly Dialog['kind'][] = ['pause', 'book', 'hearth', 'crash'];

function addBot(folder: GUI, bench: Bench): void {
  const { shell, ui } = bench;
  const player = () => Object.keys(PLAYERS).find((name) => PLAYERS[name] === (shell.session?.bot ?? null)) ?? 'you';
  const handOver = (name: string) => {
    const bot = PLAYERS[name];
    if (bot && !bench.send({ type: 'markTuned' }, `Now ${name} keeps the shop.`)) return;
    if (shell.session) shell.session.bot = bot;
  };
  addField(folder, 'played by', player, handOver, Object.keys(PLAYERS));
  ui.frame.subscribe(() => {
    const open = ui.dialogs.peek();
    const isWaiting = open.some(({ kind }) => WINDOWS_A_BOT_WAITS_FOR.includes(kind));
    if (shell.session?.bot && open.length > 0 && !isWaiting) ui.close();
  });
}

export function addTime(gui: GUI, bench: Bench): void {
  const { loop, renderer } = bench;
  const folder = gui.addFolder('Time and picture');
  addButtonBeside(folder.add(loop.controls, 'paused'), 'step', () => loop.step());
  folder.add(loop.controls, 'speed', SPEED.slowest, SPEED.fastest, SPEED.step);
  addBot(folder, bench);

  const readings = {
    tick: () => tickOf(bench.world()),
    quality: () => renderer.quality(),
    'draw calls': () => renderer.stats().drawCalls,
    triangles: () => renderer.stats().triangles,
    geometries: () => renderer.stats().geometries,
    textures: () => renderer.stats().textures,
  };
  for (const [label, get] of Object.entries<() => string | number>(readings)) shareRow(addReading(folder, label, get));
}
