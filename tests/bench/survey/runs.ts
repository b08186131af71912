/** The campaigns of a survey, and what both surveys read in them. */
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { weekOf } from '#components/core/time.ts';
import { botNamed } from '#src/bots/roster.ts';
import { IngredientFinder } from '#src/cli/ingredient-finder.ts';
import { showProgress } from '#src/cli/output.ts';
import { emptyPotOfCase } from '#src/cli/pot-case.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { playCampaign } from '#tests/bench/campaign.ts';
import { percent, sum } from '#tests/bench/figures.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { keep: { type: 'string' } } });

export const seeds = Number(positionals[0] ?? 20);
export const botsAsked = positionals[1]?.split(',');
export const content = loadContentFromDisk();
export const finder = IngredientFinder.of({}, content);

const keptLines = values.keep && existsSync(values.keep) ? readFileSync(values.keep, 'utf8').trim().split('\n') : [];
const kept = keptLines.map((line) => JSON.parse(line));

function play(bot, seed) {
  showProgress(`The ${bot} plays seed ${seed} of ${seeds}…`);
  const run = { bot, seed, ...playCampaign(content, botNamed(...bot.split(':')), `survey-${seed}`) };
  if (values.keep) appendFileSync(values.keep, `${JSON.stringify(run)}\n`);
  showProgress('');
  return run;
}

/** `expert:embers` drafts toward that build. */
export const runsOf = (bot, seedNumbers = Array.from({ length: seeds }, (_, index) => index + 1)) =>
  seedNumbers.map((seed) => kept.find((run) => run.bot === bot && run.seed === seed) ?? play(bot, seed));

export const total = (runs, field) => sum(runs.map((run) => run[field]));
export const shareOf = (items, test) => (items.length === 0 ? '' : percent(items.filter(test).length / items.length));

export const salesOf = (runs, firstDay = 1) =>
  runs.flatMap((run) => run.lines).filter(({ day, festival }) => festival === 0 && day >= firstDay);
export const salesInWeek = (runs, week) => salesOf(runs).filter(({ day }) => weekOf(day) === week);

/** The solver's case for a line of the order log. */
export const puzzleOf = (line) => ({
  hand: finder.hand(line.hand),
  start: emptyPotOfCase(line, content),
  order: line.order ? parseCondition(line.order) : null,
  capacity: line.capacity,
});
