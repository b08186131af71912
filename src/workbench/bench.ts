/** What every part of the panel works with. */
import type { World } from '#components/world.ts';
import type { ShopRenderer } from '#render/renderer.ts';
import type { LiveContent } from '#src/app/content/live-content.ts';
import type { GameShell } from '#src/app/game-shell.ts';
import type { GameLoop } from '#src/loop/game-loop.ts';
import { messageOf } from '#src/save/errors.ts';
import { isPlaying, type Ui } from '#src/ui/state.ts';
import { refusalText } from '#src/ui/words.ts';
import { type Command, refusalOf } from '#systems/commands.ts';
import { element } from './dom.ts';

export interface PanelParts {
  readonly loop: GameLoop;
  readonly ui: Ui;
  readonly shell: GameShell;
  readonly renderer: ShopRenderer;
  readonly sheets: LiveContent;
}

const GOOD_NEWS_MILLISECONDS = 6000;

export function createBench(parts: PanelParts) {
  let fading: ReturnType<typeof setTimeout> | undefined;
  const bench = {
    ...parts,
    isShown: false,
    /** The line at the panel's foot. */
    status: element('p', { className: 'bench-status', role: 'status' }),
    /** Run in each frame while the panel shows. */
    watchers: [] as (() => void)[],
    world: (): World => parts.loop.driver.world,

    say(text: string, isTrouble = false): void {
      bench.status.textContent = text;
      bench.status.classList.toggle('is-trouble', isTrouble);
      clearTimeout(fading);
      if (!isTrouble) fading = setTimeout(() => bench.status.replaceChildren(), GOOD_NEWS_MILLISECONDS);
    },
    /** Sends a command and says `done`, or says why not. */
    send(command: Command, done = ''): boolean {
      if (!isPlaying(parts.ui)) {
        bench.say('Start or load a game first.', true);
        return false;
      }
      const refusal = refusalOf(bench.world(), command);
      bench.say(refusal ? refusalText(refusal) : done, refusal !== null);
      if (!refusal) parts.ui.send(command);
      return refusal === null;
    },
    /** Whatever goes wrong is said. */
    attempt(work: () => Promise<unknown>): void {
      work().catch((error: unknown) => bench.say(messageOf(error), true));
    },
  };
  return bench;
}

export type Bench = ReturnType<typeof createBench>;
