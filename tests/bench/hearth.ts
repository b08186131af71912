/** `npm run bench:hearth [seeds]`: what tending the hearth earns, and how good its layouts are. See docs/developers/balance.md. */
import { expertStyle } from '#src/bots/expert.ts';
import { NOVICE_STYLE } from '#src/bots/novice.ts';
import { botWith } from '#src/bots/shopkeeping.ts';
import { printTable, showProgress } from '#src/cli/output.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { between, diceFor } from '#systems/core/rules/random.ts';
import { morningNow } from '#systems/hearth/morning-queries.ts';
import { gloomOf } from '#systems/hearth/queries.ts';
import { arrange } from '#systems/hearth/rules/arrange.ts';
import { momentsSpent, worthOf } from '#systems/hearth/rules/layout.ts';
import { playCampaign } from './campaign.ts';
import { howMany, percent, spread, sum } from './figures.ts';

const DEFAULT_SEEDS = 20;
const LONG_SEARCH = { steps: 30_000, seeds: 5 };

/** The best single chain that a search finds. It is spared the limit of reach, which can only flatter it. */
function bestChain(dice, morning, { sockets }) {
  const any = (count) => between(dice, 0, count - 1);
  const worthOfChain = ({ order, playedOn }) => {
    const next = order.map(() => null);
    for (let place = 0; place < Math.min(morning.threads, order.length - 1); place++)
      next[order[place]] = order[place + 1];
    const layout = { sockets, next, playedOn };
    return momentsSpent(morning, layout) > morning.moments ? -Infinity : worthOf(morning, layout);
  };
  let current = { order: [...morning.towers.keys()], playedOn: morning.cards.map(() => null), worth: 0 };
  let best = 0;
  for (let step = 0; step < LONG_SEARCH.steps; step++) {
    const candidate = { order: [...current.order], playedOn: [...current.playedOn] };
    const count = candidate.order.length;
    if (step % 4 === 0 && morning.cards.length > 0)
      candidate.playedOn[any(morning.cards.length)] = any(3) ? any(count) : null;
    else candidate.order.splice(any(Math.min(count, morning.threads + 1)), 0, ...candidate.order.splice(any(count), 1));
    const worth = worthOfChain(candidate);
    if (worth >= current.worth - 4 * (1 - step / LONG_SEARCH.steps)) current = { ...candidate, worth };
    best = Math.max(best, worth);
  }
  return best;
}

function play(content, style, seed) {
  const mornings = [];
  let gloom = 0;
  const bot = botWith(style);
  const watched = (world) => {
    const command = bot(world);
    if (command?.type === 'openShop' && world.components.Hearth.day.length > 0) mornings.push(morningNow(world));
    gloom = gloomOf(world);
    return command;
  };
  return { ...playCampaign(content, watched, seed), mornings, gloom };
}

function compareLayouts(mornings) {
  const rows = mornings.map(({ morning, layout }, index) => ({
    all: sum(morning.towers.map(({ worth }) => worth)),
    arranged: worthOf(morning, layout),
    searched: worthOf(morning, arrange(diceFor(`long ${index}`), morning, layout, LONG_SEARCH.steps)),
    chain: bestChain(diceFor(`chain ${index}`), morning, layout),
  }));
  const total = (field) => sum(rows.map((row) => row[field]));
  printTable(
    [`Over ${rows.length} of the expert’s mornings`, ''],
    [
      ['The best layout found beats the best single chain', howMany(rows, (row) => row.searched > row.chain)],
      ['The chain beats it', howMany(rows, (row) => row.searched < row.chain)],
      ['It leaves something unpowered', howMany(rows, (row) => row.searched < row.all)],
      ['A longer search beats “Arrange for me”', howMany(rows, (row) => row.searched > row.arranged)],
      ['Worth arranged, of the best found', percent(total('arranged') / total('searched'))],
    ],
  );
}

const content = loadContentFromDisk();
const seeds = Array.from({ length: Number(process.argv[2] ?? DEFAULT_SEEDS) }, (_, index) => `survey-${index + 1}`);
const ignoring = (style) => ({ ...style, tend: () => null });
const STYLES = {
  'Expert, tending': expertStyle(),
  'Expert, ignoring': ignoring(expertStyle()),
  'Novice, ignoring': ignoring(NOVICE_STYLE),
};
const [tending, ...others] = Object.entries(STYLES).map(([name, style]) =>
  seeds.map((seed) => {
    showProgress(`${name}: ${seed}…`);
    return play(content, style, seed);
  }),
);
showProgress('');

const FIGURES = {
  'Coins earned': (runs) => spread(runs.map((run) => run.earned)),
  'Gloom at the end': (runs) => spread(runs.map((run) => run.gloom)),
  'Runs that reach the ending': (runs) => howMany(runs, (run) => run.sawEnding),
  'Commands refused': (runs) => String(sum(runs.map((run) => run.refusals))),
};
printTable(
  [`Over ${seeds.length} seeds: median (least to most)`, ...Object.keys(STYLES)],
  Object.entries(FIGURES).map(([label, figureOf]) => [label, ...[tending, ...others].map(figureOf)]),
);
const leads = tending.map((run, index) => run.earned / others[0][index].earned);
console.log(`\nOn the same seed, tending earns ${spread(leads, (lead) => lead.toFixed(2))} times as much.\n`);
compareLayouts(tending.slice(0, LONG_SEARCH.seeds).flatMap((run) => run.mornings));
