import { expect, test } from 'vitest';
import { blipsOf, MOST_BLIPS, voiceOf } from '#src/audio/compose/speech.ts';
import { content } from '#tests/bench/stocked-shop.ts';

const hazel = content.customers.get('hazel');
const voice = voiceOf(hazel);
const lastPitch = (words, tone) => blipsOf(words, voice, tone).at(-1).pitch;

test('any two customers differ in timbre, or by more than a whole tone', () => {
  const voices = [...content.customers.values()].map(voiceOf);
  for (const [index, one] of voices.entries()) {
    const isAlike = (other) => other.wave === one.wave && Math.abs(other.pitch - one.pitch) <= 2;
    expect(voices.slice(index + 1).filter(isAlike)).toEqual([]);
  }
});

test('a new regular gets a lasting voice of their own, whatever their look and pace', () => {
  const newt = { id: 'newt', look: 'newt', pace: 0 };
  expect(voiceOf(newt)).toEqual(voiceOf(newt));
  expect(voiceOf(newt).secondsPerBlip).toBe(0.14);
  expect(voiceOf({ ...newt, id: 'eft' }).pitch).not.toBe(voiceOf(newt).pitch);
  expect(voiceOf({ ...hazel, id: 'her-sister' })).not.toEqual(voice);
});

test('blips follow the words, pause at a comma, and stop before a long speech does', () => {
  const slots = blipsOf('Oh, a potion', voice, 'plain').map(({ at }) => Math.round(at / voice.secondsPerBlip));
  expect(slots).toEqual([0, 2, 3, 4]);
  expect(blipsOf('Привет', voice, 'plain')).toHaveLength(2);
  expect(blipsOf('…', voice, 'plain')).toEqual([]);
  expect(blipsOf('la '.repeat(50), voice, 'plain')).toHaveLength(MOST_BLIPS);
});

test('good news and questions rise, and bad news falls', () => {
  expect(lastPitch('Is it done', 'good')).toBeGreaterThan(lastPitch('Is it done', 'plain'));
  expect(lastPitch('Is it done', 'bad')).toBeLessThan(lastPitch('Is it done', 'plain'));
  expect(lastPitch('Is it done?', 'plain')).toBeCloseTo(lastPitch('Is it done.', 'plain') + 5);
});
