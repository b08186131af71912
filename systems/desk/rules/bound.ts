/** A lower bound on the lines still to draw. It is 0 only when solved, and Infinity only at a dead end. */
import type { SearchGraph } from './search-graph.ts';

export type Bound = (counts: Uint8Array, pen: number) => number;

/** Dots joined into groups. */
class Groups {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size);
  }

  reset(): void {
    for (let dot = 0; dot < this.parents.length; dot++) this.parents[dot] = dot;
  }

  of(dot: number): number {
    let root = dot;
    while (this.parents[root] !== root) root = this.parents[root];
    this.parents[dot] = root;
    return root;
  }

  /** Whether they were apart. */
  join(first: number, second: number): boolean {
    const [firstRoot, secondRoot] = [this.of(first), this.of(second)];
    this.parents[firstRoot] = secondRoot;
    return firstRoot !== secondRoot;
  }
}

/**
 * The rest of a solution is one walk over the missing lines and some extra ones. Each extra line is broken at some
 * time, so it must be one that can still be broken. The extras have to join the missing lines to the pen, and to even
 * out every dot but the walk's two ends.
 */
export function boundFor({ threads, exits }: SearchGraph): Bound {
  const cutters = [...threads.keys()].filter((thread) => threads[thread].cuts.length > 0);
  // Reused, because this runs for every position of a search.
  const isBreakable = new Uint8Array(threads.length);
  const isOdd = new Uint8Array(exits.length);
  const isOddGroup = new Uint8Array(exits.length);
  const groups = new Groups(exits.length);

  /** A cutter can be drawn if the board has room for it, or if another can make room by breaking it. */
  function markCutBy(counts: Uint8Array, allowed: readonly number[]): void {
    isBreakable.fill(0);
    const live = allowed.filter((thread) => counts[thread] < threads[thread].room);
    for (const cutter of live) {
      for (const cut of threads[cutter].cuts) {
        if (isBreakable[cut]) continue;
        isBreakable[cut] = 1;
        if (counts[cut] === threads[cut].room && allowed.includes(cut)) live.push(cut);
      }
    }
  }

  /** A scaffold line that could not be broken in its turn must never be drawn, and so breaks nothing. */
  function markBreakable(counts: Uint8Array, allowed = cutters): void {
    markCutBy(counts, allowed);
    const usable = allowed.filter((thread) => threads[thread].wanted > 0 || isBreakable[thread]);
    if (usable.length < allowed.length) markBreakable(counts, usable);
  }

  /** The extras needed to join the pen and the missing lines into one piece. */
  function extrasToJoin(counts: Uint8Array, pen: number): number {
    groups.reset();
    for (let thread = 0; thread < threads.length; thread++) {
      const { from, to, wanted } = threads[thread];
      if (counts[thread] < wanted) groups.join(from, to);
    }
    const pieces = new Set([groups.of(pen)]);
    for (let thread = 0; thread < threads.length; thread++) {
      if (counts[thread] < threads[thread].wanted) pieces.add(groups.of(threads[thread].from));
    }
    if (pieces.size === 1) return 0;

    joinBreakable();
    for (const piece of pieces) {
      if (groups.of(piece) !== groups.of(pen)) return Infinity;
    }
    return pieces.size - 1;
  }

  function joinBreakable(): void {
    for (let thread = 0; thread < threads.length; thread++) {
      if (isBreakable[thread]) groups.join(threads[thread].from, threads[thread].to);
    }
  }

  /** An extra evens out two dots at most, and only within a group that breakable lines join. */
  function extrasToEvenOut(): number {
    groups.reset();
    joinBreakable();
    isOddGroup.fill(0);
    let oddDots = 0;
    for (let dot = 0; dot < isOdd.length; dot++) {
      oddDots += isOdd[dot];
      isOddGroup[groups.of(dot)] ^= isOdd[dot];
    }
    const hasOneEnd = isOddGroup.indexOf(1) === isOddGroup.lastIndexOf(1);
    return hasOneEnd ? (oddDots - 1) / 2 : Infinity;
  }

  return (counts, pen) => {
    markBreakable(counts);
    isOdd.fill(0);
    isOdd[pen] = 1;
    let missing = 0;
    let hasStray = false;
    for (let thread = 0; thread < threads.length; thread++) {
      const { from, to, wanted } = threads[thread];
      const lacking = wanted - counts[thread];
      if (lacking < 0 && !isBreakable[thread]) return Infinity;
      if (lacking < 0) hasStray = true;
      else missing += lacking;
      if (lacking === 1) {
        isOdd[from] ^= 1;
        isOdd[to] ^= 1;
      }
    }
    const toEvenOut = extrasToEvenOut();
    if (toEvenOut === Infinity) return Infinity;
    return Math.max(missing + Math.max(toEvenOut, extrasToJoin(counts, pen)), hasStray ? 1 : 0);
  };
}
