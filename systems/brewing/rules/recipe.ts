/** The keeper's moves, in terms of the bare brewing step. Preview, play and undo all come through here. */
import type { CharmPower } from '#components/charms/rows.ts';
import { type Content, rowOf } from '#components/core/content.ts';
import { MAX_COUNT, STUFFS } from '#components/effects/language.ts';
import type { LogEntry, Mix, Move, Recipe, StepResult, Taste, TraceEntry } from '#components/effects/mix.ts';
import { emptyMixFor, step, tasteOf } from '#systems/effects/rules/index.ts';
import { essencesOf, withMuted } from './charm-effects.ts';

export type MoveResult = StepResult | { readonly refused: 'nothing to stir' };

/** Ends the stirring of effects that would never settle. */
const MOST_STIRS = 200;

export function makeMove(mix: Mix, move: Move, content: Content, capacity = Number.POSITIVE_INFINITY): MoveResult {
  switch (move.type) {
    case 'add':
      return step(mix, { kind: 'add', ingredient: rowOf(content.ingredients, move.ingredient) }, capacity);
    case 'steep':
      return steep(mix, move.gain);
    case 'stirWell':
      return stirWell(mix);
    default:
      return step(mix, { kind: move.type });
  }
}

export function steep(mix: Mix, gain: number): StepResult {
  const latest = mix.ingredients.at(-1);
  if (!latest) return { refused: 'empty' };
  const potency = Math.min(MAX_COUNT, mix.counts.potency + gain * mix.ingredients.length);
  const change = { potency: potency - mix.counts.potency };
  const line: TraceEntry = {
    ingredient: { ...latest, name: 'Steeping' },
    effect: null,
    outcome: 'base',
    change,
    depth: 0,
  };
  return { refused: null, mix: { ...mix, counts: { ...mix.counts, potency } }, trace: [line] };
}

function differs(before: Mix, after: Mix): boolean {
  if (before.coins !== after.coins || before.bottles !== after.bottles) return true;
  return STUFFS.some((stuff) => before.counts[stuff] !== after.counts[stuff]);
}

/** Stops before the first idle stir, which could only waste uses. */
function stirWell(start: Mix): MoveResult & { readonly stirs?: number } {
  let mix = start;
  let stirs = 0;
  const trace: TraceEntry[] = [];
  for (; stirs < MOST_STIRS; stirs++) {
    const result = step(mix, { kind: 'stir' });
    if (result.refused && stirs === 0) return result;
    if (result.refused || !differs(mix, result.mix)) break;
    mix = result.mix;
    trace.push(...result.trace);
  }
  return mix === start ? { refused: 'nothing to stir' } : { refused: null, mix, trace, stirs };
}

/** How many single stirs a `stirWell` of this mix stands for. */
export const stirsIn = (mix: Mix): number => stirWell(mix).stirs ?? 0;

/** A contest's twist waits in it after the potion type's effects, and before the charms'. */
export function emptyPot(type: string, content: Content, charms: readonly CharmPower[] = [], twist = ''): Mix {
  const twisted = content.twists.get(twist)?.essence ?? [];
  return emptyMixFor(rowOf(content.potions, type), [twisted, essencesOf(charms, content)].flat());
}

/**
 * The mix that these moves make from this one. A stir or a fire with nothing to act on is passed over as idle.
 * Any other refused move ends it, so a shorter log shows that there was one.
 */
function followMoves(start: Mix, moves: readonly Move[], content: Content): { mix: Mix; log: LogEntry[] } {
  let mix = start;
  const log: LogEntry[] = [];
  for (const move of moves) {
    const result = makeMove(mix, move, content);
    if (result.refused === 'boils over' || result.refused === 'full') break;
    if (result.refused && move.type === 'steep') break;
    if (!result.refused) mix = result.mix;
    log.push({ move, trace: result.refused ? [] : result.trace, potency: mix.counts.potency, idle: result.refused });
  }
  return { mix, log };
}

export function pourRecipe(
  { type, moves, muted }: Recipe,
  content: Content,
  charms: readonly CharmPower[],
  twist?: string,
) {
  return followMoves(emptyPot(type, content, withMuted(charms, muted), twist), moves, content);
}

/** How the potion would taste if it were bottled now, brew effects included. */
export function bottledTaste(mix: Mix): Taste {
  const bottled = step(mix, { kind: 'brew' });
  return tasteOf(bottled.refused ? mix : bottled.mix);
}

export const ingredientsOf = (moves: readonly Move[]): string[] =>
  moves.flatMap((move) => (move.type === 'add' ? [move.ingredient] : []));

/** Spelt with no `muted` unless there are any. */
export const recipeMuting = ({ type, moves }: Recipe, muted: readonly string[]): Recipe =>
  muted.length > 0 ? { type, moves, muted } : { type, moves };

/** The moves up to and with a night's steeping; none if there is no such night. */
export const steepedPartOf = (moves: readonly Move[]): readonly Move[] =>
  moves.slice(0, moves.findLastIndex((move) => move.type === 'steep') + 1);

/** False once the sheets have dropped its potion type or one of its ingredients. */
export function isStillKnown({ type, moves }: Recipe, content: Content): boolean {
  return content.potions.has(type) && ingredientsOf(moves).every((id) => content.ingredients.has(id));
}

const spelling = ({ type, moves, muted = [] }: Recipe) =>
  [type, ...muted.toSorted(), ...moves.map((move) => JSON.stringify(move, ['type', 'ingredient', 'gain']))].join();

export const isSameRecipe = (first: Recipe, second: Recipe): boolean => spelling(first) === spelling(second);
