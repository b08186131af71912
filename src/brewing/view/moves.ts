/** Each thing that can be done to the pot, with its exact result. */
import type { Counts } from '#components/effects/language.ts';
import type { Mix, Move, StepEdit, Taste, TraceEntry } from '#components/effects/mix.ts';
import type { Entity, World } from '#components/world.ts';
import { type Appraisal, appraise } from '#src/orders/view/orders.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import {
  capacityOf,
  cauldronOf,
  outcomeOf,
  pouredHere,
  recipeAfter,
  recipeIn,
  recipeToggling,
} from '#systems/brewing/index.ts';
import { bottledTaste, ingredientsOf, steepedPartOf } from '#systems/brewing/rules/index.ts';
import { step, tasteOf } from '#systems/effects/rules/index.ts';
import { type LogLine, logLines } from './log.ts';
import { type StripStep, stripSteps } from './strip.ts';

export interface Preview {
  /** In the pot once the whole recipe has run. */
  readonly counts: Counts;
  /** The potency with the brew effects. */
  readonly bottled: number;
  readonly bottles: number;
  readonly coins: number;
  /** What the step that is put in or moved would do there. */
  readonly lines: readonly LogLine[];
  /** What bottling would then do. */
  readonly bottling: readonly LogLine[];
  /** The ingredients whose stir effects that step would wash away. */
  readonly washesAway: readonly string[];
  /** The recipe as it would be, and the place in it of that step. */
  readonly steps: readonly StripStep[];
  readonly changed: number | null;
  /** How the potion would suit the order in hand, if bottled after this move. */
  readonly appraisal: Appraisal | null;
}

export interface MoveView extends ActionView {
  /** Names the move for pointing. */
  readonly key: string;
  readonly preview: Preview | null;
}

/** What the views of the pot depend on besides the world. */
export interface Focus {
  /** Whose order the previews are ticked against. */
  readonly customer: Entity | undefined;
  /** The step that the player has picked, before which new ones go. With none they go at the end. */
  readonly picked: number | null;
}

type HandMove = Exclude<Move, { type: 'steep' }>;

export function bottlingLines(mix: Mix): LogLine[] {
  const bottled = step(mix, { kind: 'brew' });
  return bottled.refused ? [] : logLines(bottled.trace);
}

function outcomeView(world: World, { customer }: Focus, mix: Mix, taste: Taste, trace: readonly TraceEntry[]) {
  const washed = trace.filter((entry) => entry.outcome === 'washed away');
  const { type } = recipeIn(world, cauldronOf(world));
  return {
    counts: mix.counts,
    bottled: taste.counts.potency,
    bottles: mix.bottles,
    coins: mix.coins,
    lines: logLines(trace),
    bottling: bottlingLines(mix),
    washesAway: [...new Set(washed.map((entry) => entry.ingredient.name))],
    appraisal: customer === undefined ? null : appraise(world, customer, { ...taste, type }),
  };
}

function previewOf(world: World, focus: Focus, edit: StepEdit): Preview {
  const { mix, log } = pouredHere(world, recipeAfter(world, cauldronOf(world), edit));
  const place = edit.type === 'moveStep' ? edit.to : edit.at;
  const changed = edit.type === 'removeStep' ? null : place;
  const outcome = outcomeView(world, focus, mix, bottledTaste(mix), changed === null ? [] : log[changed].trace);
  return { ...outcome, steps: stripSteps(world.content, log), changed };
}

export function editView(world: World, focus: Focus, key: string, edit: StepEdit): MoveView {
  const action = actionView(world, edit);
  return { ...action, key, preview: action.refusal ? null : previewOf(world, focus, edit) };
}

/** A full pot has no room before a card, so another card takes its place. */
export function isSwapping(world: World, { picked }: Focus): boolean {
  const { moves } = recipeIn(world, cauldronOf(world));
  return picked !== null && moves[picked].type === 'add' && ingredientsOf(moves).length >= capacityOf(world);
}

/** A card, a stir or a fire, made where the player's next step goes. */
export function moveView(world: World, focus: Focus, move: HandMove): MoveView {
  const key = move.type === 'add' ? `add ${move.ingredient}` : move.type;
  if (focus.picked !== null) {
    const type = move.type === 'add' && isSwapping(world, focus) ? 'replaceStep' : 'insertStep';
    return editView(world, focus, key, { type, at: focus.picked, move });
  }
  const action = actionView(world, move);
  const at = recipeIn(world, cauldronOf(world)).moves.length;
  return { ...action, key, preview: action.refusal ? null : previewOf(world, focus, { type: 'insertStep', at, move }) };
}

export function mutingView(world: World, focus: Focus, charm: string): MoveView {
  const action = actionView(world, { type: 'toggleMute', charm });
  const { mix, log } = pouredHere(world, recipeToggling(world, cauldronOf(world), charm));
  const outcome = { ...outcomeView(world, focus, mix, bottledTaste(mix), []), steps: stripSteps(world.content, log) };
  return { ...action, key: `charm ${charm}`, preview: action.refusal ? null : { ...outcome, changed: null } };
}

export function bottlingView(world: World, focus: Focus): MoveView {
  const cauldron = cauldronOf(world);
  const outcome = outcomeOf(world, cauldron, { type: 'brew' });
  const view = { ...actionView(world, { type: 'brew' }), key: 'brew' };
  if (outcome.refused) return { ...view, preview: null };
  const steps = stripSteps(world.content, world.components.Contents.log[cauldron]);
  const bottled = outcomeView(world, focus, outcome.mix, tasteOf(outcome.mix), outcome.trace);
  return { ...view, preview: { ...bottled, bottling: [], steps, changed: null } };
}

/** The player's pick, while there is such a step and it can be changed. */
export function pickedIn(world: World, picked: number | null): number | null {
  const { moves } = recipeIn(world, cauldronOf(world));
  return picked !== null && picked >= steepedPartOf(moves).length && picked < moves.length ? picked : null;
}
