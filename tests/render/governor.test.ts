import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Governor } from '#render/gpu/governor.ts';

/** The tiers that it goes through in a few minutes. `timeOf` gives a frame's milliseconds. */
function tiersUnder(timeOf, first = 'high') {
  const governor = new Governor(first);
  const tiers = [first];
  for (let frame = 0; frame < 6000; frame++) {
    governor.note(timeOf(governor.quality, frame));
    if (governor.quality !== tiers.at(-1)) tiers.push(governor.quality);
  }
  return tiers;
}

test.each([
  ['a quick machine', { high: 16.7 }, ['high']],
  ['a middling one', { high: 40, medium: 20 }, ['high', 'medium']],
  ['a cheap phone', { high: 90, medium: 50, low: 30 }, ['high', 'medium', 'low']],
  ['a screen that is held to 30 frames a second', { high: 33, medium: 33, low: 33 }, ['high', 'medium', 'low', 'high']],
  ['a slow GPU behind such a screen', { high: 66, medium: 33, low: 33 }, ['high', 'medium', 'low', 'medium']],
])('%s', (_machine, times, tiers) => {
  expect(tiersUnder((quality) => times[quality])).toEqual(tiers);
});

test('hitches and a hidden tab change nothing', () => {
  expect(tiersUnder((_, frame) => (frame % 500 === 0 ? 60_000 : frame % 7 === 0 ? 120 : 16.7))).toEqual(['high']);
});

test('software rendering stays on the low tier', () => {
  expect(tiersUnder(() => 5, 'low')).toEqual(['low']);
});

test('whatever the frames take, the tier changes three times at most', () => {
  const spells = fc.array(fc.integer({ min: 4, max: 200 }), { minLength: 30, maxLength: 30 });
  const isSteady = (times) => tiersUnder((_, frame) => times[Math.floor(frame / 200)]).length <= 4;
  fc.assert(fc.property(spells, isSteady), { seed: 1, numRuns: 50 });
});
