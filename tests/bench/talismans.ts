/** `npm run bench:talismans`: how long hints take on every shipped level. docs/developers/performance.md explains the figures. */
import { HARDEST } from '#components/desk/shapes.ts';
import { printTable, showProgress } from '#src/cli/output.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { generateFigure } from '#systems/desk/rules/generate.ts';
import { hintFor } from '#systems/desk/rules/hint.ts';
import { blunder } from '#tests/fixtures/talismans.ts';

const LIMIT_MILLISECONDS = 200;
const WALKS_PER_LEVEL = 20;
const FIGURES_PER_DIFFICULTY = 100;

function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - start };
}

function spread(runs) {
  const times = runs.map(({ milliseconds }) => milliseconds).sort((first, second) => first - second);
  return [times[Math.floor(times.length / 2)], times.at(-1)].map((time) => time.toFixed(1));
}

/** The empty tablet, and every position along each walk. */
function attemptsAt({ id, figure }) {
  const dice = diceFor(id);
  const walks = Array.from({ length: WALKS_PER_LEVEL }, () => blunder(dice, figure));
  const positions = walks.flatMap((walk) => walk.map((_, index) => walk.slice(0, index + 1).join()));
  return [[], ...[...new Set(positions)].map((text) => text.split(',').map(Number))].map((strokes) => ({
    figure,
    strokes,
  }));
}

const levels = [...loadContentFromDisk().talismans.values()].map((level) => {
  showProgress(`Asking for hints on ${level.name}…`);
  return { ...level, runs: attemptsAt(level).map((attempt) => timed(() => hintFor(attempt))) };
});
showProgress('');

const deadEnds = (runs) => runs.filter(({ result }) => result.kind === 'undo').length;
const rowOf = (name, runs) => [name, String(runs.length), String(deadEnds(runs)), ...spread(runs)];
const all = levels.flatMap(({ runs }) => runs);
printTable(
  ['Level', 'Positions', 'Dead ends', 'Median ms', 'Slowest ms'],
  [...levels.map(({ name, runs }) => rowOf(name, runs)), rowOf('All', all)],
);

console.log();
const generating = Array.from({ length: HARDEST }, (_, index) => {
  const generate = (seed) => timed(() => generateFigure(diceFor(`bench ${seed}`), index + 1));
  return [String(index + 1), ...spread(Array.from({ length: FIGURES_PER_DIFFICULTY }, (_, seed) => generate(seed)))];
});
printTable(['Generating at difficulty', 'Median ms', 'Slowest ms'], generating);

const failed = all.filter(({ result, milliseconds }) => result.kind === 'unknown' || milliseconds > LIMIT_MILLISECONDS);
console.log(`\n${failed.length} hints took over ${LIMIT_MILLISECONDS} ms or had no answer.`);
process.exitCode = failed.length > 0 ? 1 : 0;
