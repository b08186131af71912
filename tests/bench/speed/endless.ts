/** The expert keeps the shop for 280 days. Nothing should slow down or pile up. */
import { CAMPAIGN_DAYS } from '#components/core/time.ts';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { expert } from '#src/bots/expert.ts';
import { Recorder } from '#src/save/recording.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { content } from '#tests/bench/stocked-shop.ts';

const MONTHS = 10;
/** Over the second half. */
const LEVEL = 1.1;

const newGame = () => new Recorder(startGame(content, 'endless'));

function timeDay(recorder) {
  const start = performance.now();
  if (!playDay(expert, recorder)) throw new Error('The expert is stuck.');
  return (performance.now() - start) / 1000;
}

/** Plays a month of each game, a day at a time in turns, and returns the seconds that each took. */
function playMonth(...recorders) {
  const seconds = recorders.map(() => 0);
  for (let day = 0; day < CAMPAIGN_DAYS; day++) {
    for (const [turn, recorder] of recorders.entries()) seconds[turn] += timeDay(recorder);
  }
  // As the page does every few hours.
  for (const recorder of recorders) recorder.restart();
  return seconds;
}

/** A machine's speed drifts from minute to minute, so the second month is played again beside the last. */
function playLastMonth(recorder) {
  const again = newGame();
  playMonth(again);
  return playMonth(again, recorder);
}

function weigh(recorder) {
  globalThis.gc();
  return { heap: process.memoryUsage().heapUsed / 1e6, save: Buffer.byteLength(writeSave(recorder.world)) / 1000 };
}

export function measure() {
  const recorder = newGame();
  const months = Array.from({ length: MONTHS - 1 }, () => ({ seconds: playMonth(recorder)[0], ...weigh(recorder) }));
  const [early, late] = playLastMonth(recorder);
  const [second, middle, last] = [months[1], months[MONTHS / 2 - 1], weigh(recorder)];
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
      measured: `${late.toFixed(1)} s, ${(late / early).toFixed(2)}×`,
      baseline: `days 29 to 56: ${early.toFixed(1)} s (at first: ${second.seconds.toFixed(1)} s)`,
      target: 'at most 1.5×',
      holds: late <= early * 1.5,
    },
    levelling('Heap on day 280', 'heap', 'MB'),
    levelling('Save on day 280', 'save', 'kB'),
  ];
}
