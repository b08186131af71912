/** Motifs, their variations, and the four-bar phrases that they make. */
import { type Dice, happens, pickOne } from '#systems/core/rules/index.ts';
import { I, isInChord, STEPS_PER_OCTAVE } from './harmony.ts';
import type { Mood } from './moods.ts';

/** One bar's shape: how long each note is, and by how many steps it is reached. */
export type Motif = readonly { readonly beats: number; readonly leap: number }[];

export interface TuneNote {
  readonly beat: number;
  readonly beats: number;
  readonly step: number;
}

const RANGE = { lowest: -2, highest: 8 };
/** Mostly steps, as a singer would. */
const LEAPS = [1, 1, 1, 1, 2, 2, 3, 0];
const TURN_CHANCE = 30;
/** A note of so many beats is heard against the chord, and must belong to it. */
const LONG_NOTE = 1.5;
const GRACE_BEATS = 0.5;

export function drawMotif(dice: Dice, { rhythms }: Mood): Motif {
  let direction = pickOne(dice, [1, -1]);
  return pickOne(dice, rhythms).map((beats) => {
    if (happens(dice, TURN_CHANCE)) direction = -direction;
    return { beats, leap: direction * pickOne(dice, LEAPS) };
  });
}

export const inverted = (motif: Motif): Motif => motif.map(({ beats, leap }) => ({ beats, leap: -leap }));

/** The longest note gives its end to a neighbour, and the note after it stays where it was. */
export function ornamented(motif: Motif): Motif {
  const longest = Math.max(...motif.map(({ beats }) => beats));
  const at = motif.findIndex(({ beats }) => beats === longest);
  return motif.flatMap(({ beats, leap }, index) => {
    const grace = { beats: GRACE_BEATS, leap: 1 };
    if (index === at) return [{ beats: beats - GRACE_BEATS, leap }, grace];
    return [{ beats, leap: index === at + 1 ? leap - grace.leap : leap }];
  });
}

const isInRange = (step: number) => step >= RANGE.lowest && step <= RANGE.highest;

/** The nearest step in range that suits. Of two as near, the one that carries on in `direction`. */
function nearest(step: number, direction: number, suits: (step: number) => boolean): number {
  const onward = direction < 0 ? -1 : 1;
  for (let distance = 0; distance <= STEPS_PER_OCTAVE; distance++) {
    const found = [step + distance * onward, step - distance * onward].find((near) => isInRange(near) && suits(near));
    if (found !== undefined) return found;
  }
  return I;
}

function barOf(motif: Motif, chord: number, from: number): TuneNote[] {
  const notes: TuneNote[] = [];
  let [beat, step] = [0, from];
  for (const { beats, leap } of motif) {
    // At the edge of its range the tune turns back.
    const move = isInRange(step + leap) ? leap : -leap;
    // Only a short note that is reached by a step, from a note of the chord, may pass outside it.
    const mayPass = beat > 0 && beats < LONG_NOTE && Math.abs(move) === 1 && isInChord(chord, step);
    step = mayPass ? step + move : nearest(step + move, move, (near) => isInChord(chord, near));
    notes.push({ beat, beats, step });
    beat += beats;
  }
  return notes;
}

/** A bar for each motif, and then one long note and a breath. A phrase that ends on the home chord ends on the tonic. */
export function phraseOf(motifs: readonly Motif[], chords: readonly number[], start: number, mood: Mood): TuneNote[][] {
  let step = start;
  const bars = motifs.map((motif, bar) => {
    const notes = barOf(motif, chords[bar], step);
    step = notes[notes.length - 1].step;
    return notes;
  });
  const lastChord = chords[motifs.length];
  const isRestful = (near: number) => (lastChord === I ? near % STEPS_PER_OCTAVE === 0 : isInChord(lastChord, near));
  return [...bars, [{ beat: 0, beats: mood.beatsPerBar - 1, step: nearest(step, -1, isRestful) }]];
}
