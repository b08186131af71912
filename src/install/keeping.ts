/** Whether the browser has promised to keep the saves, and its offer to install the game, which makes that likelier. */
import { type ReadonlySignal, signal } from '@preact/signals';

export interface Keeping {
  /** True once it is known that the browser may clear the game's storage. */
  readonly mayBeCleared: ReadonlySignal<boolean>;
  /** Shows the browser's own install window; null where it offers none. */
  readonly install: ReadonlySignal<(() => void) | null>;
  /** Some browsers ask the player, so call it only when there is a game to keep. */
  askToKeep(): void;
}

type InstallOffer = Event & { prompt(): Promise<unknown> };

export function watchKeeping(): Keeping {
  const mayBeCleared = signal(false);
  const install = signal<(() => void) | null>(null);

  async function ask(): Promise<void> {
    // Firefox does not answer the request until the player does.
    mayBeCleared.value = !(await navigator.storage.persisted());
    mayBeCleared.value = !(await navigator.storage.persist());
  }
  const askToKeep = () => void ask().catch(() => (mayBeCleared.value = true));

  addEventListener('beforeinstallprompt', (offer) => {
    install.value = () => {
      // An offer can be taken up only once.
      install.value = null;
      void (offer as InstallOffer).prompt();
    };
  });
  addEventListener('appinstalled', askToKeep);
  return { mayBeCleared, install, askToKeep };
}
