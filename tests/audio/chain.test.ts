import { describe, expect, test, vi } from 'vitest';
import { noteOf } from '#src/audio/chain.ts';
import { soundOf } from '#src/audio/soundtrack.ts';
import { Playback } from '#src/brewing/ui/playback.ts';

const lineOf = (more) => ({ outcome: 'ran', hasRun: true, change: { potency: 2 }, times: 1, ...more });
const ratesOf = (length) => Array.from({ length }, (_, position) => noteOf(lineOf({ hook: 0 }), position, length)[1]);

describe('the notes of a chain', () => {
  test.each([2, 9, 10, 16])('rise at each of %i lines', (length) => {
    expect(ratesOf(length)).toEqual([...new Set(ratesOf(length))].toSorted((low, high) => low - high));
  });

  test('are still rising near the end of a very long one', () => {
    expect(ratesOf(60)[59]).toBeGreaterThan(ratesOf(60)[54]);
  });

  test('tell an ingredient, a charm, a charm’s price and a charm’s miss apart', () => {
    const lines = [{}, { hook: 0 }, { hook: 0, change: { potency: -1 } }, { hook: 0, hasRun: false }];
    expect(lines.map((line) => noteOf(lineOf(line), 0, 1)[0])).toEqual(['chime', 'charm', 'toll', 'clink']);
  });
});

test('each thing that happens to a charm has a sound of its own', () => {
  const types = ['charmGained', 'charmGiven', 'charmHung', 'charmMoved', 'charmTakenDown', 'charmGrew', 'charmSold'];
  const mutings = [true, false].map((isMuted) => ({ type: 'charmMuted', isMuted }));
  const events = [...types.map((type) => ({ type })), ...mutings];
  expect(new Set(events.map(soundOf).filter(Boolean)).size).toBe(events.length);
});

describe('the pace of a chain', () => {
  function telling(length) {
    const playback = new Playback();
    playback.start(
      Array.from({ length }, (_, line) => lineOf({ hook: line % 5 })),
      0,
    );
    return playback;
  }

  test('quickens', () => {
    const playback = telling(20);
    const [early, , late] = [1, 1, 1].map((seconds) => playback.advance(seconds).length);
    expect(late).toBeGreaterThan(early);
  });

  test('tells any number of lines in three seconds', () => {
    expect(telling(200).advance(3)).toHaveLength(200);
  });

  test('names each sounding hook in turn, and then none', () => {
    const playback = telling(2);
    const hooks = [0, 0.4, 1].map((seconds) => {
      playback.advance(seconds);
      return playback.soundingHook.value;
    });
    expect(hooks).toEqual([0, 1, null]);
  });

  test('plays its finale once, after the last number has landed', () => {
    const [playback, play] = [telling(2), vi.fn()];
    playback.endWith({ play, isKept: false });
    const calls = [0.5, 0.5, 0.5].map((seconds) => {
      playback.advance(seconds);
      return play.mock.calls.length;
    });
    expect(calls).toEqual([0, 1, 1]);
  });

  test.each([
    ['skip', false, 0],
    ['skip', true, 1],
    ['forget', true, 0],
  ])('after %s, a finale that is kept (%s) plays %i times', (cut, isKept, times) => {
    const [playback, play] = [telling(2), vi.fn()];
    playback.endWith({ play, isKept });
    playback[cut]();
    playback.advance(0);
    expect(play).toHaveBeenCalledTimes(times);
  });
});
