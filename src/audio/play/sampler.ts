/** Plays the short sounds, each synthesised once. */
import { ZZFX } from 'zzfx';
import { parametersOf, type Patch, type SoundName, SOUNDS } from '#src/audio/sounds.ts';

export class Sampler {
  private readonly buffers = new Map<Patch, AudioBuffer>();

  /** `rate` bends the pitch: 2 is an octave up. */
  play(output: AudioNode, sound: SoundName | Patch, at: number, rate = 1): void {
    const patch = typeof sound === 'string' ? SOUNDS[sound] : sound;
    const source = new AudioBufferSourceNode(output.context, { buffer: this.bufferOf(patch), playbackRate: rate });
    source.connect(output);
    source.start(at);
  }

  private bufferOf(patch: Patch): AudioBuffer {
    let buffer = this.buffers.get(patch);
    if (!buffer) {
      const samples = new Float32Array(ZZFX.buildSamples(...parametersOf(patch)));
      buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(patch, buffer);
    }
    return buffer;
  }
}
