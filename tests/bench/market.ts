/** `npm run balance:market [seeds] [bot:step,bot:step]`: how often bots win a market week. docs/developers/balance.md explains the figures. */
import { startMarketWeek } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { BOTS } from '#src/bots/roster.ts';
import { printTable, showProgress } from '#src/cli/output.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { Recorder } from '#src/save/recording.ts';
import { isWeekOver, marketOf } from '#systems/market/index.ts';
import { percent } from './figures.ts';

const content = loadContentFromDisk();
const kits = [...content.kits.keys()];
const seeds = Number(process.argv[2] ?? 50);
const entries = (process.argv[3] ?? 'expert:6,expert:1,greedy:1').split(',');

/** Only the first entry, where the kits differ most, plays each of them on every seed. */
const SEED_STEP = 3;

function stateAfter(bot, choice) {
  const recorder = new Recorder(startMarketWeek(content, choice));
  while (!isWeekOver(recorder.world)) if (!playDay(BOTS[bot], recorder)) return 'stuck';
  return marketOf(recorder.world).state;
}

const rows = entries.map((entry, row) => {
  const [bot, step] = entry.split(':');
  const byKit = kits.map((kit, column) =>
    Array.from({ length: seeds }, (_, index) => index + 1)
      .filter((seed) => row === 0 || seed % SEED_STEP === column % SEED_STEP)
      .map((seed) => {
        showProgress(`${entry}, ${kit}, seed ${seed}…`);
        return stateAfter(bot, { seed: `week-${seed}`, kit, step: Number(step) });
      }),
  );
  const shareOf = (states, wanted) => percent(states.filter((state) => state === wanted).length / states.length);
  const all = byKit.flat();
  return [
    entry,
    ...['won', 'short of stars', 'stuck'].map((state) => shareOf(all, state)),
    ...byKit.map((states) => shareOf(states, 'won')),
  ];
});
showProgress('');
printTable([`${seeds} seeds`, 'Won', 'Short of stars', 'Stuck', ...kits], rows);
