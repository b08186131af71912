import { describe, expect, test } from 'vitest';
import { diceFor } from '#src/audio/compose/chance.ts';
import { I, IV, pitchOf, V, voicing } from '#src/audio/compose/harmony.ts';
import { inverted, ornamented, phraseOf } from '#src/audio/compose/melody.ts';
import { MOODS } from '#src/audio/compose/moods.ts';
import { Performance } from '#src/audio/compose/performance.ts';
import { composePiece } from '#src/audio/compose/piece.ts';

const C_MAJOR = { tonic: 60, mode: 'major' };
/** Where each part of a piece starts, in bars. */
const [QUESTION, ANSWER, BRIDGE, REPRISE, CLOSE] = [2, 6, 10, 14, 18];

const pitchesOf = (notes) => notes.map(({ pitch }) => pitch);
const classesOf = (notes) => pitchesOf(notes).map((pitch) => pitch % 12);
const tuneOf = (bars) => bars.map(({ tune }) => pitchesOf(tune).join()).join('|');
const chordOf = ({ backing }) => classesOf(backing.filter(({ instrument }) => instrument === 'pad'));

test('scales and chords have the right notes', () => {
  expect([-1, 0, 2, 7].map((step) => pitchOf(C_MAJOR, step))).toEqual([59, 60, 64, 72]);
  expect(pitchOf({ tonic: 69, mode: 'minor' }, 2)).toBe(72);
  expect(voicing(C_MAJOR, V, 60)).toEqual([67, 71, 62]);
});

test('a phrase follows its motif through the chords, varies it, and comes home', () => {
  const motif = [
    { beats: 1, leap: 0 },
    { beats: 1, leap: 1 },
    { beats: 2, leap: 1 },
  ];
  const bars = phraseOf([motif, ornamented(motif), inverted(motif)], [I, IV, V, I], 0, MOODS.day);
  expect(bars.map((bar) => bar.map(({ step }) => step))).toEqual([[0, 1, 2], [3, 4, 5, 6], [6, 5, 4], [7]]);
  expect(bars[1].map(({ beat }) => beat)).toEqual([0, 1, 2, 3.5]);
});

describe.each(Object.entries(MOODS))('%s', (name, mood) => {
  const dice = diceFor(name);
  const pieces = Array.from({ length: 30 }, () => composePiece(dice, mood));

  test('every chord is major or minor, and each bar’s tune starts on it and fits the bar', () => {
    for (const bar of pieces.flat().filter(({ tune }) => tune.length > 0)) {
      const [root, ...others] = chordOf(bar);
      expect(['4,7', '3,7']).toContain(others.map((other) => (other - root + 12) % 12).join());
      expect(chordOf(bar)).toContain(bar.tune[0].pitch % 12);
      expect(bar.tune.at(-1).at + bar.tune.at(-1).seconds).toBeLessThan(bar.seconds + 0.02);
    }
  });

  test('the theme comes back, the tune ends on the tonic, and silence follows', () => {
    for (const piece of pieces) {
      expect(tuneOf(piece.slice(ANSWER, ANSWER + 2))).toBe(tuneOf(piece.slice(QUESTION, QUESTION + 2)));
      expect(piece[REPRISE].tune).toHaveLength(piece[ANSWER].tune.length + 1);
      expect(piece[BRIDGE].tune[0].instrument).not.toBe(piece[ANSWER].tune[0].instrument);
      expect(classesOf(piece[CLOSE - 1].tune)).toEqual([chordOf(piece[0])[0]]);
      expect(piece.at(-1)).toMatchObject({ tune: [], backing: [] });
    }
  });

  test('no tune is played twice, and the same seed gives the same music', () => {
    expect(new Set(pieces.map(tuneOf)).size).toBe(pieces.length);
    expect(composePiece(diceFor(name), mood)).toEqual(pieces[0]);
  });
});

test('when the time of day changes, the phrase is finished and a slower piece begins', () => {
  const performance = new Performance(diceFor('test'));
  const [first] = Array.from({ length: QUESTION + 1 }, () => performance.nextBar('festival'));
  const isStillFestive = Array.from({ length: 5 }, () => performance.nextBar('night').seconds === first.seconds);
  expect(isStillFestive).toEqual([true, true, true, false, false]);
});
