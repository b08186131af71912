/** `npm run balance [seeds] [bot,bot] [-- --keep FILE]`: the bots play the campaign on many seeds. docs/developers/balance.md explains the figures. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { FESTIVALS_IN_CAMPAIGN } from '#components/festivals/shapes.ts';
import { printTable } from '#src/cli/output.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { howMany, median, percent, spread } from '#tests/bench/figures.ts';
import { botsAsked, puzzleOf, runsOf, salesInWeek, salesOf, seeds, shareOf, total } from './runs.ts';

const FEW_CARDS = 3;
const WEEKLY_FIGURES = [
  'rank',
  'renown',
  'earned',
  'crateCoins',
  'coins',
  'upgrades',
  'capacity',
  'friends',
  'questParts',
];

const lateSales = (runs) => salesOf(runs, DAYS_PER_WEEK + 1);
const cardsIn = ({ recipe }) => recipe.filter((step) => step !== 'stir' && step !== 'fire').length;

/** The search runs to its end, which takes minutes for one bot, so only the first is asked. */
function isThirdMarkEasy(line) {
  return solve({ ...puzzleOf(line), capacity: FEW_CARDS, leastPotency: line.marks[2], takesFirst: true }).best !== null;
}

function winningFinaleCards(runs) {
  const winners = runs.filter((run) =>
    run.results.some(({ week, place }) => week === FESTIVALS_IN_CAMPAIGN && place === 1),
  );
  const cards = winners.flatMap((run) =>
    run.lines.filter(({ festival }) => festival === FESTIVALS_IN_CAMPAIGN).map(cardsIn),
  );
  return cards.length === 0 ? '' : spread(cards);
}

const tally = (ids) =>
  [...new Set(ids)].map((id) => `${String(id)} ${ids.filter((other) => other === id).length}`).join(', ');

const FIGURES = {
  'Third marks that three cards reach, after week 1': (runs, first) =>
    runs === first ? shareOf(lateSales(runs), isThirdMarkEasy) : '',
  'Sales with three stars, after week 1': (runs) => shareOf(lateSales(runs), ({ stars }) => stars === 3),
  'Sales with two or three, after week 1': (runs) => shareOf(lateSales(runs), ({ stars }) => stars >= 2),
  'Sales with three stars, all month': (runs) => shareOf(salesOf(runs), ({ stars }) => stars === 3),
  'Sales with two or three, all month': (runs) => shareOf(salesOf(runs), ({ stars }) => stars >= 2),
  Renown: (runs) => spread(runs.map((run) => run.renown)),
  'Renown against the first column’s': (runs, first) => percent(total(runs, 'renown') / total(first, 'renown')),
  Rank: (runs) => spread(runs.map((run) => run.rank)),
  'Festivals won': (runs) => spread(runs.map((run) => run.festivalsWon)),
  'Festivals won, mean': (runs) => (total(runs, 'festivalsWon') / runs.length).toFixed(2),
  'Cards in a winning finale potion': winningFinaleCards,
  'Coins earned': (runs) => spread(runs.map((run) => run.earned)),
  'Spent on crates': (runs) => percent(total(runs, 'crateCoins') / total(runs, 'earned')),
  'Runs still saving all of week 4': (runs) => howMany(runs, (run) => run.daysSaving === DAYS_PER_WEEK),
  'Orders declined': (runs) => percent(total(runs, 'declined') / (total(runs, 'declined') + total(runs, 'served'))),
  'Orders with no known recipe': (runs) => percent(total(runs, 'beyondShelf') / total(runs, 'orders'), 1),
  'Orders a day': (runs) => spread(runs.flatMap((run) => run.ordersByDay)),
  'Promises left impossible': (runs) => `${total(runs, 'impossible')} of ${total(runs, 'laterOrdersDue')}`,
  'Runs stuck': (runs) => howMany(runs, (run) => run.isStuck),
  'Commands refused': (runs) => String(total(runs, 'refusals')),
  'Day of the first friend': (runs) => spread(runs.map((run) => run.firstFriendDay ?? Infinity)),
  'Quests finished': (runs) => spread(runs.map((run) => run.epilogues.length)),
};

function weekRow(name, runs, week) {
  const sales = salesInWeek(runs, week);
  const scores = runs.flatMap((run) => run.results.filter((result) => result.week === week));
  return [
    name,
    String(week),
    ...WEEKLY_FIGURES.map((field) => String(median(runs.map((run) => run.weeks[week - 1]?.[field] ?? 0)))),
    [0, 1, 2].map((mark) => median(sales.map(({ marks }) => marks[mark]))).join(' '),
    String(median(sales.map(({ potency }) => potency))),
    shareOf(sales, ({ stars }) => stars === 3),
    spread(
      scores.map(({ totals }) => totals.keeper / totals.rival),
      (share) => percent(share),
    ),
  ];
}

const names = botsAsked ?? ['expert', 'tinkerer', 'thrifty', 'shortest', 'greedy', 'novice'];
const played = names.map((name) => runsOf(name));

printTable(
  [`Over ${seeds} seeds: median (least to most)`, ...names],
  Object.entries(FIGURES).map(([label, figureOf]) => [label, ...played.map((runs) => figureOf(runs, played[0]))]),
);
console.log();
printTable(
  ['Bot', 'Endings'],
  names.map((name, index) => [name, tally(played[index].map((run) => run.ending))]),
);
console.log();
printTable(
  ['Median', 'Week', ...WEEKLY_FIGURES, 'Marks', 'Sold', 'Three stars', 'Of the rival’s score'],
  names.flatMap((name, index) => [1, 2, 3, 4].map((week) => weekRow(name, played[index], week))),
);
