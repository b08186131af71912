/** Writes one short piece: a new tune in a song's form, with its accompaniment and the silence after it. */
import { between, type Dice, pickOne } from '#systems/core/rules/index.ts';
import { within } from './chance.ts';
import { drawProgressions, I, III, type Key, pitchOf, SEMITONES_PER_OCTAVE, V, VI, voicing } from './harmony.ts';
import { drawMotif, inverted, type Motif, ornamented, phraseOf, type TuneNote } from './melody.ts';
import type { Instrument, Mood } from './moods.ts';

export interface Note {
  readonly instrument: Instrument;
  /** A MIDI number. */
  readonly pitch: number;
  /** Seconds from the start of its bar. */
  readonly at: number;
  readonly seconds: number;
  /** Up to 1. */
  readonly loudness: number;
}

export interface Bar {
  readonly seconds: number;
  readonly tune: readonly Note[];
  readonly backing: readonly Note[];
}

/** What stays the same through a piece. */
interface Setting {
  readonly dice: Dice;
  readonly mood: Mood;
  readonly key: Key;
  readonly secondsPerBeat: number;
}

interface Section {
  readonly chords: readonly number[];
  /** Empty for the accompaniment alone. */
  readonly tune: readonly TuneNote[][];
  readonly lead: Instrument;
  readonly figure: string;
  readonly loudness: number;
}

const SECONDS_PER_MINUTE = 60;
const LOWEST_PITCH = { bass: 41, pad: 53, harp: 52 };
const LOUDNESS = { quiet: 0.7, usual: 0.85, full: 1 };
const FIGURE_BEATS = 0.5;
const INTRO_BARS = 2;
/** No player is exact: each note is a little late, and a little soft, by chance. */
const TOUCH = { lateSeconds: [0, 0.018], firstBeat: [0.92, 1], otherBeats: [0.7, 0.9] } as const;

export function composePiece(dice: Dice, mood: Mood): Bar[] {
  const key = pickOne(dice, mood.keys);
  const setting = { dice, mood, key, secondsPerBeat: SECONDS_PER_MINUTE / within(dice, mood.beatsPerMinute) };
  const bars = drawSections(setting).flatMap((section) => section.chords.map((_, bar) => barOf(setting, section, bar)));
  const silence: Bar = { seconds: bars[0].seconds, tune: [], backing: [] };
  return [...bars, ...Array<Bar>(between(dice, ...mood.barsOfSilence)).fill(silence)];
}

/** An introduction; a question and its answer; a bridge on a new motif; the answer again, ornamented; a last chord. */
function drawSections({ dice, mood, key }: Setting): Section[] {
  const { question, answer, bridge } = drawProgressions(dice, key);
  const [theme, reply, contrast] = [drawMotif(dice, mood), drawMotif(dice, mood), drawMotif(dice, mood)];
  const [lead, bridgeLead] = pickOne(dice, [mood.leads, mood.leads, mood.leads.toReversed()]);
  const start = pickOne(dice, [I, III, V]);
  const figure = pickOne(dice, mood.figures);
  const section = (chords: readonly number[], motifs: readonly Motif[], from = start): Section => {
    const tune = motifs.length > 0 ? phraseOf(motifs, chords, from, mood) : [];
    return { chords, tune, lead, figure, loudness: motifs.length > 0 ? LOUDNESS.usual : LOUDNESS.quiet };
  };
  const middle = section(bridge, [contrast, contrast, ornamented(inverted(contrast))], VI);
  return [
    section(question.slice(0, INTRO_BARS), []),
    section(question, [theme, reply, theme]),
    section(answer, [theme, reply, inverted(theme)]),
    { ...middle, lead: bridgeLead, figure: pickOne(dice, mood.figures), loudness: LOUDNESS.full },
    section(answer, [ornamented(theme), reply, ornamented(inverted(theme))]),
    section([I], []),
  ];
}

function barOf({ dice, mood, key, secondsPerBeat }: Setting, section: Section, bar: number): Bar {
  const note = (instrument: Instrument, pitch: number, beat: number, beats: number): Note => ({
    instrument,
    pitch,
    at: beat * secondsPerBeat + within(dice, TOUCH.lateSeconds),
    seconds: beats * secondsPerBeat,
    loudness: section.loudness * within(dice, beat === 0 ? TOUCH.firstBeat : TOUCH.otherBeats),
  });
  const chord = section.chords[bar];
  const [root] = voicing(key, chord, LOWEST_PITCH.bass);
  const pad = voicing(key, chord, LOWEST_PITCH.pad).map((pitch) => note('pad', pitch, 0, mood.beatsPerBar));
  const triad = voicing(key, chord, LOWEST_PITCH.harp).sort((first, second) => first - second);
  const strings = [...triad, triad[0] + SEMITONES_PER_OCTAVE];
  const harp = Array.from(section.figure).flatMap((mark, index) =>
    mark === '.' ? [] : [note('harp', strings[Number(mark)], index * FIGURE_BEATS, 1)],
  );
  const tune = section.tune.at(bar) ?? [];
  return {
    seconds: mood.beatsPerBar * secondsPerBeat,
    tune: tune.map(({ step, beat, beats }) => note(section.lead, pitchOf(key, step), beat, beats)),
    backing: [note('bass', root, 0, mood.beatsPerBar), ...pad, ...harp],
  };
}
