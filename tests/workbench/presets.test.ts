import { expect, test } from 'vitest';
import { decodeText } from '#src/content/decode.ts';
import { readPreset, writePreset } from '#src/workbench/presets.ts';
import { createTimings } from '#src/workbench/timings.ts';

const PRESET = { name: '<b>"Ünï"</b>', values: { rackSize: 2, walkPace: 0.5 } };

test.each(['utf8', 'utf16le'])('a preset is read back from %s', (encoding) => {
  expect(readPreset(decodeText(Buffer.from(`\uFEFF${writePreset(PRESET)}`, encoding)))).toEqual(PRESET);
});

test('every faulty value is named at once', () => {
  const values = { rakSize: 2, rackSize: 2.5, walkPace: '1,5', crowdLimit: 2 };
  expect(() => readPreset(writePreset({ name: '', values }))).toThrow(
    /^.*Did you mean "rackSize"\?\nrackSize must be a whole number from 0 to 8, but is 2.5.\nwalkPace .*"1,5".$/,
  );
});

test.each([
  ['', /empty/],
  ['{"format":', /not JSON/],
  ['{"format":"emberwick-save"}', /not a tuning file/],
])('%j is refused with the cause', (text, cause) => {
  expect(() => readPreset(text)).toThrow(cause);
});

test('timings cover the latest ticks only', () => {
  let now = 0;
  const { stopwatch, timingOf } = createTimings(() => now);
  for (const cost of [500, ...Array(59).fill(1), 61]) stopwatch('walk', () => (now += cost));
  expect(timingOf('walk')).toEqual({ mean: 2, slowest: 61 });
  expect(timingOf('other')).toBeNull();
});
