/** Keys, chords and progressions. A step counts up the scale from the tonic, and a chord is the step of its root. */
import { type Dice, pickOne } from '#systems/core/rules/index.ts';

export const STEPS_PER_OCTAVE = 7;
export const SEMITONES_PER_OCTAVE = 12;

export const [I, II, III, IV, V, VI, VII] = [0, 1, 2, 3, 4, 5, 6];
const TRIAD = [0, 2, 4];

/** Each mode leaves out its diminished chord. */
const MODES = {
  major: {
    semitones: [0, 2, 4, 5, 7, 9, 11],
    departures: [VI, IV, III, V],
    approaches: [II, IV, VI],
    dominants: [V],
    bridges: [
      [IV, V, III, VI],
      [VI, III, IV, V],
      [IV, I, II, V],
      [VI, IV, II, V],
    ],
  },
  minor: {
    semitones: [0, 2, 3, 5, 7, 8, 10],
    departures: [VI, III, IV, VII],
    approaches: [IV, VI, III],
    dominants: [VII, V],
    bridges: [
      [VI, VII, III, V],
      [III, VII, IV, V],
      [VI, III, IV, VII],
    ],
  },
} as const;

export interface Key {
  /** A MIDI number: 60 is middle C. */
  readonly tonic: number;
  readonly mode: keyof typeof MODES;
}

/** Four bars each. The question stops on a dominant, and its answer starts the same way but comes home. */
interface Progressions {
  readonly question: readonly number[];
  readonly answer: readonly number[];
  readonly bridge: readonly number[];
}

const modulo = (value: number, size: number) => ((value % size) + size) % size;

export function pitchOf({ tonic, mode }: Key, step: number): number {
  const octave = Math.floor(step / STEPS_PER_OCTAVE);
  return tonic + octave * SEMITONES_PER_OCTAVE + MODES[mode].semitones[modulo(step, STEPS_PER_OCTAVE)];
}

export const isInChord = (chord: number, step: number): boolean =>
  TRIAD.includes(modulo(step - chord, STEPS_PER_OCTAVE));

/** Root, third and fifth, each in the octave that starts at `lowest`. Voices then move little from chord to chord. */
export function voicing(key: Key, chord: number, lowest: number): number[] {
  return TRIAD.map((step) => lowest + modulo(pitchOf(key, chord + step) - lowest, SEMITONES_PER_OCTAVE));
}

export function drawProgressions(dice: Dice, key: Key): Progressions {
  const { departures, approaches, dominants, bridges } = MODES[key.mode];
  const departure = pickOne(dice, departures);
  const after = (chords: readonly number[]) => chords.filter((chord) => chord !== departure);
  return {
    question: [I, departure, pickOne(dice, after(approaches)), pickOne(dice, dominants)],
    answer: [I, departure, pickOne(dice, after([IV, ...dominants])), I],
    bridge: pickOne<readonly number[]>(dice, bridges),
  };
}
