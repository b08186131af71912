/** What the music is like at each time of day, at each festival, and in the cellar. */
import type { Key } from './harmony.ts';

export type Instrument = 'musicBox' | 'kalimba' | 'flute' | 'piano' | 'harp' | 'pad' | 'bass';

export interface Mood {
  readonly keys: readonly Key[];
  readonly beatsPerMinute: readonly [slowest: number, fastest: number];
  readonly beatsPerBar: number;
  /** One plays the tune, and the other the bridge. */
  readonly leads: readonly [Instrument, Instrument];
  /** Bars for the tune, as lengths in beats. What is left of the bar is a rest. */
  readonly rhythms: readonly (readonly number[])[];
  /** Bars for the harp, in half beats: a note of the chord, counted from the lowest, or a dot for none. */
  readonly figures: readonly string[];
  readonly barsOfSilence: readonly [fewest: number, most: number];
}

/** Neighbouring keys, so that any piece can follow any other, and the chimes of a chain suit them all. */
const C_MAJOR: Key = { tonic: 72, mode: 'major' };
const F_MAJOR: Key = { tonic: 65, mode: 'major' };
const G_MAJOR: Key = { tonic: 67, mode: 'major' };
const A_MINOR: Key = { tonic: 69, mode: 'minor' };
const D_MINOR: Key = { tonic: 74, mode: 'minor' };

export const MOODS = {
  morning: {
    keys: [C_MAJOR, G_MAJOR],
    beatsPerMinute: [76, 86],
    beatsPerBar: 3,
    leads: ['flute', 'musicBox'],
    rhythms: [
      [1, 1, 1],
      [2, 1],
      [1.5, 0.5, 1],
      [1, 2],
      [1, 0.5, 0.5, 1],
    ],
    figures: ['0.1.2.', '0123..', '012.1.', '0.23..'],
    barsOfSilence: [1, 1],
  },
  day: {
    keys: [F_MAJOR, G_MAJOR, C_MAJOR],
    beatsPerMinute: [86, 98],
    beatsPerBar: 4,
    leads: ['kalimba', 'flute'],
    rhythms: [
      [1, 0.5, 0.5, 1, 1],
      [1.5, 0.5, 2],
      [0.5, 0.5, 1, 1],
      [1, 1, 1.5, 0.5],
      [0.5, 1, 0.5, 2],
      [1, 1, 1],
    ],
    figures: ['0.2.1.2.', '0..2..1.', '012.3.2.', '..12..21', '0.12.3..'],
    barsOfSilence: [1, 2],
  },
  dusk: {
    keys: [F_MAJOR, G_MAJOR, A_MINOR],
    beatsPerMinute: [66, 74],
    beatsPerBar: 4,
    leads: ['piano', 'flute'],
    rhythms: [
      [1.5, 0.5, 2],
      [2, 1, 1],
      [1, 1, 2],
      [3, 0.5, 0.5],
      [0.5, 0.5, 2],
    ],
    figures: ['0123....', '0.1.2.3.', '0.2.3...', '01.3..2.'],
    barsOfSilence: [1, 2],
  },
  night: {
    keys: [A_MINOR, D_MINOR],
    beatsPerMinute: [54, 62],
    beatsPerBar: 3,
    leads: ['musicBox', 'piano'],
    rhythms: [
      [2, 1],
      [1, 2],
      [1.5, 0.5, 1],
      [1, 1],
    ],
    figures: ['0.2...', '0...1.', '012...'],
    barsOfSilence: [1, 2],
  },
  festival: {
    keys: [G_MAJOR, C_MAJOR],
    beatsPerMinute: [120, 132],
    beatsPerBar: 3,
    leads: ['flute', 'kalimba'],
    rhythms: [
      [1, 0.5, 0.5, 1],
      [0.5, 0.5, 1, 1],
      [1.5, 0.5, 1],
      [1, 1, 0.5, 0.5],
      [1, 1, 1],
    ],
    figures: ['..1.2.', '012321', '..2.3.', '0.2123'],
    barsOfSilence: [1, 2],
  },
  /** A hornpipe. */
  regatta: {
    keys: [C_MAJOR, F_MAJOR],
    beatsPerMinute: [112, 120],
    beatsPerBar: 4,
    leads: ['flute', 'piano'],
    rhythms: [
      [0.5, 0.5, 1, 1, 1],
      [0.5, 0.5, 0.5, 0.5, 1, 1],
      [1.5, 0.5, 1, 1],
      [1, 0.5, 0.5, 1, 1],
    ],
    figures: ['0.2.1.2.', '0.3.0.2.', '0.210.2.'],
    barsOfSilence: [1, 1],
  },
  /** A jig. */
  dance: {
    keys: [G_MAJOR, F_MAJOR],
    beatsPerMinute: [140, 152],
    beatsPerBar: 3,
    leads: ['kalimba', 'flute'],
    rhythms: [
      [1, 0.5, 1, 0.5],
      [0.5, 0.5, 0.5, 1.5],
      [1, 0.5, 1.5],
      [1.5, 1, 0.5],
    ],
    figures: ['0.20.1', '012021', '0..2.1'],
    barsOfSilence: [1, 1],
  },
  /** A carol. */
  finale: {
    keys: [C_MAJOR, G_MAJOR, A_MINOR],
    beatsPerMinute: [92, 100],
    beatsPerBar: 4,
    leads: ['musicBox', 'flute'],
    rhythms: [
      [1.5, 0.5, 1, 1],
      [2, 1, 1],
      [1, 1, 1, 1],
      [1, 0.5, 0.5, 2],
    ],
    figures: ['01230123', '01232123', '02132132'],
    barsOfSilence: [1, 1],
  },
  cellar: {
    keys: [D_MINOR, A_MINOR],
    beatsPerMinute: [96, 106],
    beatsPerBar: 4,
    leads: ['kalimba', 'musicBox'],
    rhythms: [
      [0.5, 0.5, 1, 1],
      [1, 0.5, 0.5, 1],
      [1.5, 0.5, 1],
      [0.5, 1, 0.5, 1],
    ],
    figures: ['0.0.2.0.', '0..10..2', '0.1.0.2.', '0..0..21'],
    barsOfSilence: [1, 1],
  },
  guardian: {
    keys: [A_MINOR, D_MINOR],
    beatsPerMinute: [138, 148],
    beatsPerBar: 4,
    leads: ['piano', 'flute'],
    rhythms: [
      [0.5, 0.5, 1, 0.5, 0.5, 1],
      [1.5, 1.5, 1],
      [1, 0.5, 0.5, 1, 1],
      [1.5, 0.5, 1, 1],
    ],
    figures: ['00200201', '01020103', '0.020.21'],
    barsOfSilence: [1, 1],
  },
} as const satisfies Record<string, Mood>;

export type MoodName = keyof typeof MOODS;
