/** How long each tick of the expert's fourth week takes. The bot's own thinking is left out. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { BOTS } from '#src/bots/roster.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { Recorder } from '#src/save/recording.ts';

export function measure() {
  const recorder = new Recorder(startGame(loadContentFromDisk(), 'bench'));
  for (let day = 0; day < 3 * DAYS_PER_WEEK; day++) playDay(BOTS.expert, recorder);
  const ticks = [0];
  recorder.world.stopwatch = (_name, run) => {
    const start = performance.now();
    run();
    ticks[ticks.length - 1] += performance.now() - start;
  };
  for (let day = 0; day < DAYS_PER_WEEK; day++) playDay(BOTS.expert, recorder, () => ticks.push(0));
  ticks.sort((first, second) => second - first);
  const slow = ticks[Math.floor(ticks.length / 1000)];
  return [
    {
      what: 'Week 4: the 99.9th percentile of ticks',
      measured: `${Math.round(slow)} ms`,
      baseline: `the longest of ${ticks.length}: ${Math.round(ticks[0])} ms`,
      target: 'under 50 ms',
      holds: slow < 50,
    },
  ];
}
