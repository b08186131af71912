/** The exact solver: A* over the pen and the lines on the board, for a solution with the fewest lines. */
import type { Board, Figure } from '#components/desk/shapes.ts';
import { EMPTY_BOARD } from './board.ts';
import { type Bound, boundFor } from './bound.ts';
import { countsOn, type Exit, type SearchGraph, searchGraphOf } from './search-graph.ts';

export type Solution =
  /** Every dot visited, from the pen on. */
  { readonly status: 'solved'; readonly path: readonly number[] } | { readonly status: 'impossible' | 'out of budget' };

interface Position {
  readonly counts: Uint8Array;
  readonly pen: number;
  readonly drawn: number;
  readonly before: Position | null;
}

interface Candidate extends Position {
  readonly key: string;
  readonly leastLeft: number;
}

const COUNT_BITS = 2;
const COUNTS_PER_CHARACTER = 8;

function keyOf({ counts, pen }: Position): string {
  const codes = [pen];
  for (let thread = 0; thread < counts.length; thread++) {
    if (thread % COUNTS_PER_CHARACTER === 0) codes.push(0);
    codes[codes.length - 1] = (codes[codes.length - 1] << COUNT_BITS) | counts[thread];
  }
  return String.fromCharCode(...codes);
}

function after(before: Position, { thread, to, breaks }: Exit): Position {
  const counts = before.counts.slice();
  counts[thread]++;
  for (const broken of breaks) counts[broken] = 0;
  return { counts, pen: to, drawn: before.drawn + 1, before };
}

function pathTo(end: Position): number[] {
  const path: number[] = [];
  for (let position: Position | null = end; position; position = position.before) path.push(position.pen);
  return path.reverse();
}

/** Searches of one figure. They share a budget of positions, and what each has proved to be a dead end. */
export class Solver {
  private readonly graph: SearchGraph;
  private readonly bound: Bound;
  private readonly deadEnds = new Set<string>();
  private budget: number;

  constructor(figure: Figure, budget: number) {
    this.graph = searchGraphOf(figure);
    this.bound = boundFor(this.graph);
    this.budget = budget;
  }

  solveFrom(board: Board): Solution {
    const counts = countsOn(this.graph, board);
    if (counts === null) return { status: 'impossible' };
    const pens = board.pen === null ? [...this.graph.exits.keys()].reverse() : [board.pen];
    return this.search(pens.map((pen) => ({ counts, pen, drawn: 0, before: null })));
  }

  private search(starts: readonly Position[]): Solution {
    const fewestDrawn = new Map<string, number>();
    // One stack for each least total. Taking the latest first dives to the end whenever the bound is exact.
    const stacks: Candidate[][] = [];
    const offer = (position: Position, leastTotal: number) => {
      const leastLeft = this.bound(position.counts, position.pen);
      if (leastLeft === Infinity) return;
      const key = keyOf(position);
      if (this.deadEnds.has(key) || (fewestDrawn.get(key) ?? Infinity) <= position.drawn) return;
      fewestDrawn.set(key, position.drawn);
      const { counts, pen, drawn, before } = position;
      const total = Math.max(leastTotal, drawn + leastLeft);
      stacks[total] ??= [];
      stacks[total].push({ counts, pen, drawn, before, key, leastLeft });
    };

    for (const start of starts) offer(start, 0);
    for (let total = 0; total < stacks.length; total++) {
      for (let next = stacks[total]?.pop(); next; next = stacks[total].pop()) {
        if (next.leastLeft === 0) return { status: 'solved', path: pathTo(next) };
        if (fewestDrawn.get(next.key) !== next.drawn) continue;
        if (this.budget <= 0) return { status: 'out of budget' };
        for (const exit of this.graph.exits[next.pen]) {
          if (next.counts[exit.thread] === this.graph.threads[exit.thread].room) continue;
          this.budget--;
          offer(after(next, exit), total);
        }
      }
    }
    for (const key of fewestDrawn.keys()) this.deadEnds.add(key);
    return { status: 'impossible' };
  }
}

export const solveFigure = (figure: Figure, budget: number): Solution =>
  new Solver(figure, budget).solveFrom(EMPTY_BOARD);

/** Positions to search before a figure is taken onto the tablet. One that needs more is refused as too tangled. */
export const ADMISSION_BUDGET = 20_000;
