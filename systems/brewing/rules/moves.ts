/** Turns the solver's actions into the moves that a keeper makes. */
import type { Content } from '#components/core/content.ts';
import type { BrewAction, Mix, Move } from '#components/effects/mix.ts';
import { makeMove } from './recipe.ts';

/** A run of stirs becomes one `stirWell` wherever that does just the same. */
export function movesOf(actions: readonly BrewAction[], start: Mix, content: Content): Move[] {
  const moves: Move[] = [];
  let mix = start;
  for (const run of runsOf(actions)) {
    const after = mixAfter(mix, run, content);
    const isStirringWell = run.length > 1 && isAlike(after, mixAfter(mix, [{ type: 'stirWell' }], content));
    moves.push(...(isStirringWell ? [{ type: 'stirWell' } as const] : run));
    mix = after;
  }
  return moves;
}

/** Passes over any move that is refused. */
export function mixAfter(start: Mix, moves: readonly Move[], content: Content): Mix {
  return moves.reduce((mix, move) => {
    const result = makeMove(mix, move, content);
    return result.refused === null ? result.mix : mix;
  }, start);
}

/** Stirs in a row share a run; every other move has its own. */
function runsOf(actions: readonly BrewAction[]): Move[][] {
  const runs: Move[][] = [];
  for (const action of actions) {
    const latest = runs.at(-1);
    if (action.kind === 'add') runs.push([{ type: 'add', ingredient: action.ingredient.id }]);
    else if (action.kind === 'stir' && latest?.[0].type === 'stir') latest.push({ type: 'stir' });
    else if (action.kind !== 'brew') runs.push([{ type: action.kind }]);
  }
  return runs;
}

/** For two mixes of the same ingredients. */
function isAlike(first: Mix, second: Mix): boolean {
  const stateOf = ({ counts, fired, bottles, coins, waiting }: Mix) =>
    JSON.stringify([counts, fired, bottles, coins, waiting.map(({ usesLeft, lasting }) => [usesLeft, lasting])]);
  return stateOf(first) === stateOf(second);
}
