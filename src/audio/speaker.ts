/** Opens the studio once the browser allows sound. Play never waits for it, and never fails because of it. */
import type { ReadonlySignal } from '@preact/signals';
import type { WatchLoad } from '#src/ui/state.ts';
import type { Volumes } from './play/mixer.ts';
import type { Studio } from './play/studio.ts';

const GESTURES = ['pointerup', 'keydown', 'click'];

export class Speaker {
  private readonly volumes: ReadonlySignal<Volumes>;
  private context: AudioContext | null = null;
  private studio: Studio | null = null;
  private loading: Promise<typeof import('./play/studio.ts') | null> | undefined;

  constructor(
    volumes: ReadonlySignal<Volumes>,
    private readonly watchLoad: WatchLoad,
  ) {
    this.volumes = volumes;
    // On every gesture, because a context may start suspended, and waking it may be refused.
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.context?.suspend().catch(() => null);
      else if (this.context) this.wake();
    });
    volumes.subscribe((changed) => this.studio?.setVolumes(changed));
  }

  /** Does nothing while sound is not allowed, so that no sounds pile up for later. */
  use(play: (studio: Studio) => void): void {
    if (!this.studio || this.context?.state !== 'running') return;
    try {
      play(this.studio);
    } catch (error) {
      // A failing device loses a sound, not the frame.
      console.warn(error);
    }
  }

  private wake(): void {
    this.open().catch(() => null);
  }

  private async open(): Promise<void> {
    // Safari only resumes within the gesture itself, so this comes before anything is awaited.
    const resuming = this.context?.state === 'running' ? null : this.context?.resume();
    this.loading ??= this.watchLoad('sound', import('./play/studio.ts'));
    const [loaded] = await Promise.all([this.loading, resuming]);
    if (!loaded) return;
    const { pageContext, Studio } = loaded;
    this.context = pageContext;
    if (document.hidden) return pageContext.suspend();
    if (pageContext.state !== 'running') await pageContext.resume();
    this.studio ??= new Studio(pageContext, this.volumes.peek(), String(Math.random()));
  }
}
