/** The solver, warmed up: beside the plain search on the large cases, and alone on large hands of the game's own. */
import { diceFor, shuffled } from '#systems/core/rules/random.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { median, sum } from '#tests/bench/figures.ts';
import { plainSearch } from '#tests/bench/plain-search.ts';
import { content } from '#tests/bench/stocked-shop.ts';
import { readPuzzles } from '#tests/fixtures/cases.ts';

const RUNS = { warmUp: 10, perPlainCase: 3 };
/** A search that passes the budget is stopped, and counts as slower than any that ended. */
const LARGE_HANDS = { count: 31, cards: 20, capacity: 8, budget: 2_000_000 };

function timed(work) {
  const start = performance.now();
  return { result: work(), milliseconds: performance.now() - start };
}

function timeCases(puzzles, potencyOf) {
  const runs = puzzles.map((puzzle) => timed(() => potencyOf(puzzle)));
  const wrong = puzzles.findIndex(({ potency }, index) => runs[index].result !== potency);
  if (wrong >= 0) throw new Error(`A case came to ${runs[wrong].result}, not ${puzzles[wrong].potency}.`);
  return sum(runs.map(({ milliseconds }) => milliseconds));
}

export function largeHands() {
  const { count, cards, capacity, budget } = LARGE_HANDS;
  return Array.from({ length: count }, (_, index) => {
    const hand = shuffled(diceFor(`hand ${index}`), [...content.ingredients.values()]).slice(0, cards);
    return { hand, capacity, budget, order: null };
  });
}

export function measure() {
  const puzzles = readPuzzles('solve-large.jsonl', 'sampler.tsv');
  const timeSolver = (length) =>
    Array.from({ length }, () => timeCases(puzzles, (puzzle) => solve(puzzle).best?.potency ?? null));
  const [cold] = timeSolver(RUNS.warmUp);
  const hands = largeHands().map((puzzle) => timed(() => solve(puzzle).status));
  const times = hands.map(({ result, milliseconds }) => (result === 'out of budget' ? Infinity : milliseconds));
  const ended = times.filter(Number.isFinite).length;
  // They take turns, as a machine's speed drifts. The plain search runs so long that warming up is no part of it.
  const turns = puzzles.map((puzzle) => ({
    solver: timeSolver(RUNS.perPlainCase),
    plain: timeCases([puzzle], () => plainSearch(puzzle).potency),
  }));
  const warm = median(turns.flatMap(({ solver }) => solver));
  const plain = sum(turns.map((turn) => turn.plain));
  return [
    {
      what: 'Solver, large cases',
      measured: `${Math.round(warm)} ms, ${Math.round(plain / warm)}× (cold: ${Math.round(cold)} ms)`,
      baseline: `plain search: ${Math.round(plain)} ms`,
      target: 'at least 1000×',
      holds: plain / warm >= 1000,
    },
    {
      what: `Solver, ${LARGE_HANDS.cards} shipped at capacity ${LARGE_HANDS.capacity}`,
      measured: Number.isFinite(median(times))
        ? `median ${Math.round(median(times))} ms`
        : 'the median search did not end',
      baseline: `${ended} of ${times.length} searched to the end`,
      target: 'under 1 s',
      holds: median(times) < 1000,
    },
  ];
}
