/** The hand and the cauldron, with the exact preview of every move. */
import type { IngredientDef } from '#components/data/content.ts';
import { type Counts, STUFFS } from '#components/data/effects.ts';
import type { Mix, Move } from '#components/data/mix.ts';
import type { Entity, World } from '#components/world.ts';
import { capacityOf, cauldronOf, mixOf, outcomeOf, shelfOf } from '#queries/brewing.ts';
import { tasteOf } from '#rules/brew/taste.ts';
import { bottledTaste } from '#rules/recipe.ts';
import { type ActionView, actionView } from './action.ts';
import { type EffectView, effectView, type IngredientView, ingredientView } from './ingredient.ts';
import { type LogLine, logLines } from './log.ts';
import { type Appraisal, appraise } from './orders.ts';

export interface Preview {
  readonly counts: Counts;
  readonly bottles: number;
  readonly coins: number;
  readonly lines: readonly LogLine[];
  /** The ingredients whose stir effects this move would wash away. */
  readonly washesAway: readonly string[];
  /** How the potion would suit the order in hand, if bottled after this move. */
  readonly appraisal: Appraisal | null;
}

export interface MoveView extends ActionView {
  /** Names the move for pointing. */
  readonly key: string;
  readonly preview: Preview | null;
}

export interface CardView extends IngredientView {
  readonly copies: number;
  readonly move: MoveView;
}

export interface WaitingView extends EffectView {
  readonly ingredient: string;
  readonly name: string;
}

export interface CauldronView {
  readonly counts: Counts;
  /** What the brew effects would add to potency. */
  readonly potencyAtBottling: number;
  readonly capacity: number;
  readonly inPot: readonly { readonly id: string; readonly name: string }[];
  readonly fired: boolean;
  /** `uses` is what is left. */
  readonly waiting: readonly WaitingView[];
  readonly log: readonly LogLine[];
  readonly appraisal: Appraisal | null;
  readonly moves: Readonly<Record<'stir' | 'stirWell' | 'fire' | 'brew', MoveView>>;
  readonly undo: ActionView;
  readonly redo: ActionView;
}

function previewOf(world: World, move: Move | { type: 'brew' }, customer: Entity | undefined): Preview | null {
  const outcome = outcomeOf(world, cauldronOf(world), move);
  if (outcome.refused) return null;
  const { mix, trace } = outcome;
  const washed = trace.filter((entry) => entry.outcome === 'washed away');
  const taste = move.type === 'brew' ? tasteOf(mix) : bottledTaste(mix);
  return {
    counts: mix.counts,
    bottles: mix.bottles,
    coins: mix.coins,
    lines: logLines(trace),
    washesAway: [...new Set(washed.map((entry) => entry.ingredient.name))],
    appraisal: customer === undefined ? null : appraise(world, customer, taste),
  };
}

function moveView(world: World, move: Move | { type: 'brew' }, customer: Entity | undefined): MoveView {
  const key = move.type === 'add' ? `add ${move.ingredient}` : move.type;
  return { ...actionView(world, move), key, preview: previewOf(world, move, customer) };
}

/** One card a kind. Each flavor stands beside what feeds on it. */
export function handView(world: World, customer: Entity | undefined): CardView[] {
  const copies = new Map<IngredientDef, number>();
  for (const def of shelfOf(world)) copies.set(def, (copies.get(def) ?? 0) + 1);

  const cards = [...world.content.ingredients.values()]
    .filter((def) => copies.has(def))
    .map((def) => ({
      ...ingredientView(def),
      copies: copies.get(def) ?? 0,
      move: moveView(world, { type: 'add', ingredient: def.id }, customer),
    }));
  const rank = (card: CardView) => STUFFS.indexOf(card.accent) * 2 + Number(card.feedsOn !== null);
  return cards.sort((first, second) => rank(first) - rank(second));
}

function waitingViews(mix: Mix): WaitingView[] {
  return mix.waiting.map(({ ingredient, effect, usesLeft, lasting }) => ({
    ...effectView(effect),
    ingredient: ingredient.id,
    name: ingredient.name,
    uses: usesLeft,
    lasting,
  }));
}

export function cauldronView(world: World, customer: Entity | undefined): CauldronView {
  const cauldron = cauldronOf(world);
  const mix = mixOf(world, cauldron);
  const bottled = bottledTaste(mix);
  const viewOf = (type: keyof CauldronView['moves']) => moveView(world, { type }, customer);
  return {
    counts: mix.counts,
    potencyAtBottling: bottled.counts.potency - mix.counts.potency,
    capacity: capacityOf(world, cauldron),
    inPot: mix.ingredients.map(({ id, name }) => ({ id, name })),
    fired: mix.fired,
    waiting: waitingViews(mix),
    log: world.components.Contents.log[cauldron].flatMap((entry) => logLines(entry.trace)),
    appraisal: customer === undefined ? null : appraise(world, customer, bottled),
    moves: { stir: viewOf('stir'), stirWell: viewOf('stirWell'), fire: viewOf('fire'), brew: viewOf('brew') },
    undo: actionView(world, { type: 'undo' }),
    redo: actionView(world, { type: 'redo' }),
  };
}
