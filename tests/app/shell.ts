/** The application's shell with no page round it. */
import { signal } from '@preact/signals';
import { vi } from 'vitest';
import { LiveContent } from '#src/app/content/live-content.ts';
import { GameShell } from '#src/app/game-shell.ts';
import { BUNDLED_FILES } from '#src/content/bundled.ts';
import { showcase } from '#src/loop/drivers.ts';
import { GameLoop } from '#src/loop/game-loop.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { SaveStorage } from '#src/save/storage.ts';
import { parseOptions } from '#src/ui/options.ts';
import { createUi } from '#src/ui/state.ts';
import { gameView } from '#src/views/game.ts';
import { createReader } from '#src/views/reader.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';

export function openShell() {
  const content = new LiveContent(BUNDLED_FILES);
  const storage = new SaveStorage();
  const loop = new GameLoop(showcase(SHIPPED), (error) => shell.onCrash(error));
  const ui = createUi({
    view: signal(gameView(loop.driver.world, null)),
    options: signal(parseOptions(null)),
    read: createReader(() => loop.driver.world),
    keeping: { askToKeep() {} },
  });
  const onWorldChanged = () => (ui.view.value = gameView(loop.driver.world, null));
  const shell = new GameShell({ content, storage, loop, ui, seed: 'test', onWorldChanged });

  /** Does something, and waits until it has put another world on show and that is saved. */
  async function change(action) {
    const before = loop.driver;
    action();
    await vi.waitUntil(() => loop.driver !== before, { timeout: 30_000, interval: 5 });
    await shell.session?.autosaver.settled();
  }

  return {
    shell,
    content,
    ui,
    loop,
    storage,
    change,
    windows: () => ui.dialogs.value.map(({ kind }) => kind),
    nextWindow: () => vi.waitUntil(() => ui.dialogs.value.at(-1), { timeout: 30_000, interval: 5 }),
    send: async (command) => {
      loop.driver.world.commands.push(command);
      loop.advance(0, true);
      await shell.session?.autosaver.settled();
    },
    importGame: (world) =>
      change(() => {
        answerPicker(new File([writeSave(world)], 'save.json'));
        shell.importSave();
      }),
  };
}

/** With no file, the picker never answers. */
export function answerPicker(file) {
  const input = Object.assign(new EventTarget(), { files: [file] });
  input.click = () => file && input.dispatchEvent(new Event('change'));
  vi.stubGlobal('document', { createElement: () => input });
}
