/** Plays the short sounds, each synthesised once. */
import { ZZFX } from 'zzfx';
import { parametersOf, SOUNDS, type SoundName } from '#src/audio/sounds.ts';

export class Sampler {
  private readonly buffers = new Map<SoundName, AudioBuffer>();

  /** `rate` bends the pitch: 2 is an octave up. */
  play(output: AudioNode, name: SoundName, at: number, rate = 1): void {
    const source = new AudioBufferSourceNode(output.context, { buffer: this.bufferOf(name), playbackRate: rate });
    source.connect(output);
    source.start(at);
  }

  private bufferOf(name: SoundName): AudioBuffer {
    let buffer = this.buffers.get(name);
    if (!buffer) {
      const samples = Float32Array.from(ZZFX.buildSamples(...parametersOf(SOUNDS[name])));
      buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(name, buffer);
    }
    return buffer;
  }
}
