/** `npm run balance [seeds]`: both bots play the campaign on many seeds. docs/developers/balance.md explains the figures. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { expert } from '#src/bots/expert.ts';
import { novice } from '#src/bots/novice.ts';
import { printTable, showProgress } from '#src/cli/output.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { playCampaign } from './campaign.ts';
import { howMany, median, percent, quantile, spread, sum } from './figures.ts';
import { provenRecipes } from './proven-recipes.ts';

const DEFAULT_SEEDS = 50;
/** On the first few seeds, orders beyond the shelf are searched again with this many states. */
const WEEKLY_FIGURES = ['earned', 'coins', 'upgrades', 'capacity', 'friends', 'questParts'];

const total = (runs, field) => sum(runs.map((run) => run[field]));
const servedShare = ({ served, declined, failed }) => served / (served + declined + failed);
const beyondShare = (runs) => total(runs, 'beyondShelf') / total(runs, 'walkIns');

const FIGURES = {
  'Later-day orders still to brew on their morning': (runs) => String(total(runs, 'laterOrdersDue')),
  'Deliveries that left one impossible': (runs) => String(total(runs, 'impossible')),
  'Runs stuck': (runs) => howMany(runs, (run) => run.isStuck),
  'Commands refused': (runs) => String(total(runs, 'refusals')),
  'Runs that reach the ending': (runs) => howMany(runs, (run) => run.sawEnding),
  'Orders served': (runs) => spread(runs.map(servedShare), (share) => percent(share)),
  'Runs with half of the orders served': (runs) => howMany(runs, (run) => servedShare(run) >= 0.5),
  'Festivals served': (runs) => spread(runs.map((run) => run.festivals)),
  'Runs with two festivals': (runs) => howMany(runs, (run) => run.festivals >= 2),
  'Coins earned': (runs) => spread(runs.map((run) => run.earned)),
  'Runs still saving on every evening of week four': (runs) => howMany(runs, (run) => run.daysSaving === DAYS_PER_WEEK),
  'Potions steeped': (runs) => spread(runs.map((run) => run.steeped)),
  'Charms sealed': (runs) => spread(runs.map((run) => run.charmsSealed)),
  'Charms sold': (runs) => spread(runs.map((run) => run.charmsSold)),
  'Walk-in orders beyond the shelf': (runs) => percent(beyondShare(runs), 1),
  'Day of the first friend': (runs) => spread(runs.map((run) => run.firstFriendDay ?? Infinity)),
  'Day of the first quest part served': (runs) => spread(runs.map((run) => run.firstQuestDay ?? Infinity)),
  'Kinds in hand at opening': (runs) => spread(runs.flatMap((run) => run.kindsInHand)),
  'Milliseconds a greeting, median and 99th percentile': (runs) =>
    [0.5, 0.99]
      .map((share) =>
        Math.round(
          quantile(
            runs.flatMap((run) => run.greetingMs),
            share,
          ),
        ),
      )
      .join(', '),
  'Seconds a run': (runs) =>
    spread(
      runs.map((run) => run.seconds),
      (seconds) => seconds.toFixed(1),
    ),
};

function playAll(content, bot, name, seeds) {
  return Array.from({ length: seeds }, (_, index) => {
    showProgress(`The ${name} plays seed ${index + 1} of ${seeds}…`);
    const start = performance.now();
    const run = playCampaign(content, bot, `survey-${index + 1}`, {});
    return { ...run, seconds: (performance.now() - start) / 1000 };
  });
}

function printWeeks(runsByBot) {
  const rows = Object.entries(runsByBot).flatMap(([name, runs]) =>
    runs[0].weeks.map(({ day }, week) => [
      name,
      String(day),
      ...WEEKLY_FIGURES.map((field) => String(median(runs.map((run) => run.weeks[week]?.[field] ?? 0)))),
    ]),
  );
  printTable(['Median', 'Day', ...WEEKLY_FIGURES], rows);
}

function printIngredientUse(content, recipes) {
  const uses = [...content.ingredients.values()]
    .map(({ id, name }) => ({ name, count: recipes.filter((recipe) => recipe.includes(id)).length }))
    .sort((a, b) => b.count - a.count);
  const list = (some) =>
    some.map(({ name, count }) => `${name} ${count} (${percent(count / recipes.length)})`).join(', ');
  console.log(
    `Of ${recipes.length} recipes proven best, ingredients in none: ${howMany(uses, ({ count }) => count === 0)}.`,
  );
  console.log(`Most used: ${list(uses.slice(0, 5))}.\nLeast used: ${list(uses.slice(-8))}.`);
}

const seeds = Number(process.argv[2] ?? DEFAULT_SEEDS);
const content = loadContentFromDisk();
const novices = playAll(content, novice, 'novice', seeds);
const experts = playAll(content, expert, 'expert', seeds);
showProgress('');

const rows = Object.entries(FIGURES).map(([label, figureOf]) => [label, figureOf(novices), figureOf(experts)]);
printTable([`Over ${seeds} seeds: median (least to most)`, 'Novice', 'Expert'], rows);
const leads = experts.map((run, index) => run.earned / novices[index].earned);
console.log(`\nOn the same seed the expert earns ${spread(leads, (lead) => lead.toFixed(2))} times as much.\n`);
printWeeks({ novice: novices, expert: experts });
console.log();
printIngredientUse(
  content,
  provenRecipes(
    experts.flatMap((run) => run.problems),
    content,
  ),
);
