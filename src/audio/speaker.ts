/** Plays sounds once the browser allows it. Play never waits for it, and never fails because of it. */
import type { ZZFX } from 'zzfx';
import { parametersOf, SOUNDS, type SoundName } from './sounds.ts';

export class Speaker {
  private synthesiser: typeof ZZFX | null = null;
  private readonly samples = new Map<SoundName, number[]>();

  /** Call it on every gesture: a context may start suspended, and waking it may be refused. */
  async wake(): Promise<void> {
    try {
      // zzfx opens its audio context as it loads, so it loads on the first gesture.
      this.synthesiser ??= (await import('zzfx')).ZZFX;
      const context = this.synthesiser.audioContext;
      if (context.state !== 'running') await context.resume();
    } catch {
      return;
    }
  }

  /** `rate` bends the pitch: 2 is an octave up. */
  play(name: SoundName, volume: number, rate = 1): void {
    const { synthesiser } = this;
    if (volume === 0 || synthesiser?.audioContext.state !== 'running') return;
    const samples = this.samples.get(name) ?? synthesiser.buildSamples(...parametersOf(SOUNDS[name]));
    this.samples.set(name, samples);
    synthesiser.playSamples([samples], volume, rate);
  }
}
