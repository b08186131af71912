/** `npm run bench:saving`: the size of a day-28 save, and how long the page's thread spends on making one. */
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { expert } from '#src/bots/expert.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { Recorder } from '#src/save/recording.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { dayOf } from '#systems/core/queries.ts';

const SAVES = 200;

const recorder = new Recorder(startGame(loadContentFromDisk(), 'saving'));
while (dayOf(recorder.world) < 28) playDay(expert, recorder);

const times = Array.from({ length: SAVES }, () => {
  const start = performance.now();
  writeSave(recorder.world);
  return performance.now() - start;
}).sort((first, second) => first - second);

const kilobytes = Math.round(Buffer.byteLength(writeSave(recorder.world)) / 1000);
console.log(
  `${kilobytes} kB. Of ${SAVES} saves: median ${times[SAVES / 2].toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms.`,
);
