/** `npm run balance:builds [seeds] [-- --keep FILE]`: what charms do for the expert. docs/developers/balance.md explains the figures. */
import { MAX_COUNT } from '#components/effects/language.ts';
import { strongestByGreed } from '#src/bots/greedy-recipe.ts';
import { printTable, showProgress } from '#src/cli/output.ts';
import { mixAfter } from '#systems/brewing/rules/moves.ts';
import { bottledTaste } from '#systems/brewing/rules/recipe.ts';
import { holdsAll } from '#systems/core/rules/multiset.ts';
import { brewRecipe, meets, tasteOf } from '#systems/effects/rules/index.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { median, percent, spread } from '#tests/bench/figures.ts';
import { content, finder, puzzleOf, runsOf, salesInWeek, seeds, shareOf, total } from './runs.ts';

const BEST_BUDGET = 3_000_000;
const WEEKS = [1, 2, 3, 4];
const BUILD_DAY = 18;
const CHARMS_OF_A_BUILD = 3;
const MOST_SHARED = 2;
/** Each build is played on every fourth seed, and each seed is played for some builds. */
const SEED_STEP = 4;

const experts = runsOf('expert');
const builds = [...content.builds.keys()].filter((id) => id !== 'wild');

/** 0 if the pot refuses the steps, or the order is not met. */
function potencyOf(actions, { start, order, capacity }) {
  const { refused, mix } = brewRecipe(actions, capacity, start);
  return refused || (order && !meets(tasteOf(mix), order)) ? 0 : mix.counts.potency;
}

/** The largest share of the week's sales on which one of the week's recipes earns three stars. */
function reachOfBestRecipe(run, week) {
  const sales = salesInWeek([run], week).map((line) => ({ line, puzzle: puzzleOf(line) }));
  const reaches = sales.map(({ line: { recipe } }) => {
    const actions = finder.recipe(recipe);
    const cards = actions.flatMap((action) => action.ingredient ?? []);
    return sales.filter(
      ({ line, puzzle }) => holdsAll(puzzle.hand, cards) && potencyOf(actions, puzzle) >= line.marks[2],
    ).length;
  });
  return Math.max(...reaches) / sales.length;
}

function potencyByGreed(line, { hand, start, order }) {
  const { type, charms, capacity } = line;
  const problem = { type, charms, capacity, hand: hand.map(({ id }) => id), condition: order, potency: line.marks[0] };
  const moves = strongestByGreed(problem, content, MAX_COUNT);
  return moves ? bottledTaste(mixAfter(start, moves, content)).counts.potency : 0;
}

/** On the middle sale of week 4. */
function againstTheBest(run) {
  showProgress(`Searching seed ${run.seed} of ${seeds}…`);
  const sales = salesInWeek([run], 4);
  const line = sales[Math.floor(sales.length / 2)];
  const puzzle = puzzleOf(line);
  const best = solve({ ...puzzle, budget: BEST_BUDGET }).best.potency;
  const charmFree = solve({ ...puzzleOf({ ...line, charms: [] }), budget: BEST_BUDGET }).best;
  showProgress('');
  return {
    charmFree: potencyOf(charmFree?.actions ?? [], puzzle) / best,
    greedy: potencyByGreed(line, puzzle) / best,
  };
}

function hasBuildInTime(run, build) {
  const ofBuild = ({ charms }) => charms.filter(({ id }) => content.charms.get(id).build === build);
  return run.lines.some((line) => line.day <= BUILD_DAY && ofBuild(line).length >= CHARMS_OF_A_BUILD);
}

const towardBuilds = builds.map((build, index) => {
  const seedNumbers = experts.map(({ seed }) => seed).filter((seed) => seed % SEED_STEP === index % SEED_STEP);
  const runs = runsOf(`expert:${build}`, seedNumbers);
  return { build, runs, inTime: runs.map((run) => hasBuildInTime(run, build)) };
});
const strongest = Math.max(...towardBuilds.map(({ runs }) => total(runs, 'renown') / runs.length));

const pairs = experts.flatMap((first, index) => experts.slice(index + 1).map((second) => [first, second]));
const sharedBy = ([first, second]) => first.charms.filter((id) => second.charms.includes(id)).length;
const finalHooks = experts.flatMap((run) => run.charms);
const timesHung = (id) => finalHooks.filter((other) => other === id).length;
const [favourite] = finalHooks.toSorted((first, second) => timesHung(second) - timesHung(first));
const searched = experts.map(againstTheBest);
const asShare = (share) => share.toFixed(2);

printTable(
  [`Over ${seeds} seeds: median (least to most)`, ''],
  Object.entries({
    'Potency sold, by week': WEEKS.map((week) => median(salesInWeek(experts, week).map(({ potency }) => potency))).join(
      ', ',
    ),
    'A week’s sales on which one recipe earns three stars': spread(
      experts.flatMap((run) => WEEKS.map((week) => reachOfBestRecipe(run, week))),
      (share) => percent(share),
    ),
    'Three charms of the build hung by day 18': shareOf(
      towardBuilds.flatMap(({ inTime }) => inTime),
      Boolean,
    ),
    'The best charm-free recipe, against the build’s best': spread(
      searched.map(({ charmFree }) => charmFree),
      asShare,
    ),
    'Greedy play, against that best': spread(
      searched.map(({ greedy }) => greedy),
      asShare,
    ),
    'Pairs of seeds that share at most two final charms': shareOf(pairs, (pair) => sharedBy(pair) <= MOST_SHARED),
    'The commonest final charm': `${favourite}, ${percent(timesHung(favourite) / seeds)}`,
    'Renown without the desk, hearth and cellar': percent(
      total(runsOf('homebody'), 'renown') / total(experts, 'renown'),
    ),
  }),
);
console.log();
printTable(
  ['Build', 'Three by day 18', 'Mean renown', 'Of the strongest'],
  towardBuilds.map(({ build, runs, inTime }) => {
    const renown = total(runs, 'renown') / runs.length;
    return [build, shareOf(inTime, Boolean), renown.toFixed(0), percent(renown / strongest)];
  }),
);
