/** A festival's crowd: a murmur for as long as it is there, and its applause, cheers and sighs. */
import { within } from '#src/audio/compose/chance.ts';
import type { Dice } from '#systems/core/rules/index.ts';
import { noise } from './noise.ts';

export type Response = 'applause' | 'cheer' | 'sigh';

interface Outburst {
  readonly clapping: number;
  readonly voices: number;
  /** What each voice's pitch is multiplied by, from its start to its end. */
  readonly glide: number;
}

export const RESPONSES: Readonly<Record<Response, Outburst>> = {
  applause: { clapping: 0.45, voices: 0, glide: 1 },
  cheer: { clapping: 0.7, voices: 0.05, glide: 1.35 },
  sigh: { clapping: 0, voices: 0.04, glide: 0.7 },
};

const MURMUR = {
  seconds: 4,
  hertz: [330, 720],
  level: [0.05, 0.14],
  changeEvery: [0.15, 0.5],
  fadeSeconds: 0.2,
} as const;
const CLAPS = { seconds: 2.6, count: 240, lastsSeconds: 0.014, hertz: 1700 };
const VOICES = { count: 9, hertz: [170, 420], vowelHertz: 850, seconds: 1.3, stagger: [0, 0.2] } as const;

/** Many short bursts of noise, thickest soon after the start. */
function applause(context: BaseAudioContext, dice: Dice): AudioBuffer {
  const levels = new Float32Array(Math.round(CLAPS.seconds * context.sampleRate));
  const length = Math.round(CLAPS.lastsSeconds * context.sampleRate);
  for (let clap = 0; clap < CLAPS.count; clap++) {
    const share = within(dice, [0.15, 1]) * within(dice, [0, 1]);
    const [start, strength] = [
      Math.floor(share * (levels.length - length)),
      within(dice, [0.3, 1]) * (1 - share * 0.7),
    ];
    for (let at = 0; at < length; at++)
      levels[start + at] = Math.max(levels[start + at], strength * (1 - at / length) ** 2);
  }
  return noise(context, dice, CLAPS.seconds, (share) => levels[Math.floor(share * levels.length)]);
}

/** Nothing is built until a crowd is first heard. */
export class Crowd {
  private murmur: { filter: BiquadFilterNode; fader: GainNode } | null = null;
  private claps: AudioBuffer | null = null;
  private nextChangeAt = 0;

  constructor(
    private readonly ambience: AudioNode,
    private readonly effects: AudioNode,
    private readonly dice: Dice,
  ) {}

  follow(isPresent: boolean, now: number): void {
    if (now < this.nextChangeAt || (!isPresent && !this.murmur)) return;
    const { dice } = this;
    const { filter, fader } = (this.murmur ??= this.startMurmur());
    fader.gain.setTargetAtTime(isPresent ? within(dice, MURMUR.level) : 0, now, MURMUR.fadeSeconds);
    filter.frequency.setTargetAtTime(within(dice, MURMUR.hertz), now, MURMUR.fadeSeconds);
    this.nextChangeAt = now + within(dice, MURMUR.changeEvery);
  }

  respond(response: Response, at: number): void {
    const { context } = this.effects;
    const { clapping, voices, glide } = RESPONSES[response];
    const through = (frequency: number, Q: number, gain: number) => {
      const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q });
      filter.connect(new GainNode(context, { gain })).connect(this.effects);
      return filter;
    };
    if (clapping > 0) {
      const source = new AudioBufferSourceNode(context, { buffer: (this.claps ??= applause(context, this.dice)) });
      source.connect(through(CLAPS.hertz, 0.7, clapping));
      source.start(at);
    }
    if (voices === 0) return;
    const mouth = through(VOICES.vowelHertz, 1.5, voices);
    for (let voice = 0; voice < VOICES.count; voice++)
      this.callOut(mouth, glide, at + within(this.dice, VOICES.stagger));
  }

  private callOut(mouth: AudioNode, glide: number, at: number): void {
    const frequency = within(this.dice, VOICES.hertz);
    const throat = new OscillatorNode(mouth.context, { type: 'sawtooth', frequency });
    const breath = new GainNode(mouth.context, { gain: 0 });
    const end = at + VOICES.seconds;
    throat.frequency.setTargetAtTime(frequency * glide, at, VOICES.seconds / 4);
    breath.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(1, at + VOICES.seconds / 5)
      .linearRampToValueAtTime(0, end);
    throat.connect(breath).connect(mouth);
    throat.start(at);
    throat.stop(end);
  }

  private startMurmur() {
    const { context } = this.ambience;
    const source = new AudioBufferSourceNode(context, {
      buffer: noise(context, this.dice, MURMUR.seconds),
      loop: true,
    });
    const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: MURMUR.hertz[0], Q: 2.5 });
    const fader = new GainNode(context, { gain: 0 });
    source.connect(filter).connect(fader).connect(this.ambience);
    source.start();
    return { filter, fader };
  }
}
