/** Keeps the game for offline play, and fetches a new build in the background. Nothing reloads unless asked to. */
import { type ReadonlySignal, signal } from '@preact/signals';
import { Workbox } from 'workbox-window';
import { keepEarlierBuild } from './earlier-build.ts';

export interface Updates {
  /** A new build has been fetched whole. Unless applied, it starts once every tab of the game has closed. */
  readonly isReady: ReadonlySignal<boolean>;
  /** Reloads this tab, and no other, into the new build. */
  apply(): void;
}

const WORKER_ADDRESS = './sw.js';

export function watchForUpdates(): Updates {
  const isReady = signal(false);
  // Without a service worker, as in some private windows, the game only needs the network to start.
  const takeOver = import.meta.env.PROD ? register(() => (isReady.value = true)).catch(() => null) : null;
  return {
    isReady,
    apply() {
      if (isReady.peek()) void takeOver?.then((start) => start?.());
    },
  };
}

/** Returns the function that switches to a waiting build. */
async function register(onReady: () => void): Promise<(() => Promise<void>) | null> {
  const workbox = new Workbox(WORKER_ADDRESS);
  workbox.addEventListener('waiting', onReady);
  const registration = await workbox.register();
  if (!registration) return null;

  // An installed game may stay open for days. Offline, the look fails, and the next one is soon enough.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => null);
  });
  return async () => {
    // Another tab may have switched already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    await keepEarlierBuild(registration.scope).catch(() => null);
    workbox.messageSkipWaiting();
  };
}
