/** The fire and the pot: two beds of noise, with crackles and bubbles on top, that follow the brew. */
import { within } from '#src/audio/compose/chance.ts';
import type { Scene } from '#src/audio/scene.ts';
import type { Dice } from '#systems/core/rules/index.ts';
import { noise } from './noise.ts';
import type { Sampler } from './sampler.ts';

type Span = readonly [least: number, most: number];

interface Layer {
  readonly filter: BiquadFilterOptions;
  readonly pop: 'crackle' | 'bubble';
  /** These two run from a cold, empty pot to the liveliest. */
  readonly level: Span;
  readonly popsPerSecond: Span;
  livelinessOf(scene: Scene): number;
}

/** The share of the pot's liveliness that comes from firing it; the rest comes from filling it. */
const BOIL_SHARE = 0.4;

const LAYERS: readonly Layer[] = [
  {
    filter: { type: 'lowpass', frequency: 260 },
    pop: 'crackle',
    level: [0.11, 0.26],
    popsPerSecond: [2, 7],
    livelinessOf: ({ isFired }) => Number(isFired),
  },
  {
    filter: { type: 'bandpass', frequency: 750, Q: 1.6 },
    pop: 'bubble',
    level: [0.012, 0.06],
    popsPerSecond: [0.7, 7],
    livelinessOf: ({ potFill, isFired }) => potFill * (1 - BOIL_SHARE) + Number(isFired) * BOIL_SHARE,
  },
];

const LOOP_SECONDS = 3;
/** Each pop also nudges its bed to a new level, which makes it flicker and hides the loop. */
const FLICKER = { level: [0.7, 1.15], seconds: 0.25 } as const;
const POP = { rate: [0.6, 1.6], gap: [0.1, 1.9] } as const;

const along = ([least, most]: Span, share: number) => least + (most - least) * share;

export class Hearth {
  private readonly output: AudioNode;
  private readonly sampler: Sampler;
  private readonly dice: Dice;
  private readonly beds: { layer: Layer; fader: GainNode; nextPopAt: number }[];

  constructor(output: AudioNode, sampler: Sampler, dice: Dice) {
    const { context } = output;
    this.output = output;
    this.sampler = sampler;
    this.dice = dice;
    const source = new AudioBufferSourceNode(context, { buffer: noise(context, dice, LOOP_SECONDS), loop: true });
    this.beds = LAYERS.map((layer) => {
      const fader = new GainNode(context, { gain: 0 });
      source.connect(new BiquadFilterNode(context, layer.filter)).connect(fader).connect(output);
      return { layer, fader, nextPopAt: 0 };
    });
    source.start();
  }

  play(scene: Scene, from: number, until: number): void {
    const { dice } = this;
    for (const bed of this.beds) {
      const { layer, fader } = bed;
      const liveliness = layer.livelinessOf(scene);
      bed.nextPopAt = Math.max(bed.nextPopAt, from);
      while (bed.nextPopAt < until) {
        const level = along(layer.level, liveliness) * within(dice, FLICKER.level);
        fader.gain.setTargetAtTime(level, bed.nextPopAt, FLICKER.seconds);
        this.sampler.play(this.output, layer.pop, bed.nextPopAt, within(dice, POP.rate));
        bed.nextPopAt += within(dice, POP.gap) / along(layer.popsPerSecond, liveliness);
      }
    }
  }
}
