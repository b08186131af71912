/** The expert keeps the shop for 280 days. Nothing should slow down or pile up. */
import { CAMPAIGN_DAYS } from '#components/data/time.ts';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { expert } from '#src/bots/expert.ts';
import { content } from '#tests/bench/stocked-shop.ts';
import { Recorder } from '#src/save/recording.ts';
import { writeSave } from '#src/save/save-manager.ts';

const MONTHS = 10;
/** Over the second half. */
const LEVEL = 1.1;

function playMonth(recorder) {
  const start = performance.now();
  for (let day = 0; day < CAMPAIGN_DAYS; day++) if (!playDay(expert, recorder)) throw new Error('The expert is stuck.');
  const seconds = (performance.now() - start) / 1000;
  // As the page does every few hours.
  recorder.restart();
  globalThis.gc();
  return {
    seconds,
    heap: process.memoryUsage().heapUsed / 1e6,
    save: Buffer.byteLength(writeSave(recorder.world)) / 1000,
  };
}

export function measure() {
  const recorder = new Recorder(startGame(content, 'endless'));
  const months = Array.from({ length: MONTHS }, () => playMonth(recorder));
  const [second, middle, last] = [months[1], months[MONTHS / 2 - 1], months.at(-1)];
  const levelling = (what, field, unit) => ({
    what,
    measured: `${last[field].toFixed(1)} ${unit}`,
    baseline: `day 56: ${second[field].toFixed(1)}, day 140: ${middle[field].toFixed(1)}`,
    target: 'within 10% of day 140',
    holds: last[field] <= middle[field] * LEVEL,
  });
  return [
    {
      what: 'Days 253 to 280',
      measured: `${last.seconds.toFixed(1)} s, ${(last.seconds / second.seconds).toFixed(2)}×`,
      baseline: `days 29 to 56: ${second.seconds.toFixed(1)} s`,
      target: 'at most 1.5×',
      holds: last.seconds <= second.seconds * 1.5,
    },
    levelling('Heap on day 280', 'heap', 'MB'),
    levelling('Save on day 280', 'save', 'kB'),
  ];
}
