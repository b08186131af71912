/** The hand and the cauldron, with the exact preview of every move. */
import type { Serial } from '#components/core/serial.ts';
import { type Counts, STUFFS } from '#components/effects/language.ts';
import type { Mix, Recipe } from '#components/effects/mix.ts';
import { each, ownerOf, serialOf } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { effectView, type EffectView, ingredientView, type IngredientView } from '#src/ingredients/view/ingredient.ts';
import { type Appraisal, appraise } from '#src/orders/view/orders.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import {
  capacityOf,
  cauldronOf,
  mixOf,
  onCounter,
  outcomeOf,
  recipeIn,
  unlockedTypes,
} from '#systems/brewing/index.ts';
import { bottledTaste } from '#systems/brewing/rules/index.ts';
import type { CommandOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { tasteOf } from '#systems/effects/rules/index.ts';
import { findIngredient, shelfOf } from '#systems/ingredients/index.ts';
import { reservedFrom } from '#systems/orders/index.ts';
import { nightsLeft } from '#systems/shelf/index.ts';
import { type LogLine, logLines } from './log.ts';
import { potionTypeView, type PotionTypeView } from './recipes.ts';

type ButtonMove = CommandOf<'add' | 'stir' | 'stirWell' | 'fire' | 'brew'>;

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
  /** 0 when they are all in the pot. */
  readonly copies: number;
  /** True when other accepted orders are counting on every copy. */
  readonly isSpokenFor: boolean;
  /** Of the oldest copy, which is the one that goes in next. */
  readonly nightsLeft: number | null;
  readonly move: MoveView;
}

export interface WaitingView extends EffectView {
  /** null for an effect of the potion type. */
  readonly ingredient: string | null;
  readonly name: string;
}

export interface CauldronView {
  readonly recipe: Recipe;
  readonly type: PotionTypeView;
  /** Choosing one keeps the moves made so far. */
  readonly types: readonly (PotionTypeView & { readonly choose: ActionView })[];
  readonly steeps: boolean;
  /** The cauldron not in use, if there is one. `building` is null for the shop's first. */
  readonly other: { readonly use: ActionView; readonly building: Serial | null; readonly inPot: number } | null;
  readonly counts: Counts;
  /** What the brew effects would add to potency. */
  readonly potencyAtBottling: number;
  readonly capacity: number;
  readonly inPot: readonly { readonly id: string; readonly name: string }[];
  /** Names of what is in the pot that other accepted orders are counting on. */
  readonly spokenFor: readonly string[];
  readonly fired: boolean;
  /** `uses` is what is left. */
  readonly waiting: readonly WaitingView[];
  readonly log: readonly LogLine[];
  readonly appraisal: Appraisal | null;
  readonly moves: Readonly<Record<'stir' | 'stirWell' | 'fire' | 'brew', MoveView>>;
  readonly undo: ActionView;
  readonly redo: ActionView;
}

function previewOf(world: World, move: ButtonMove, customer: Entity | undefined): Preview | null {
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
    appraisal:
      customer === undefined
        ? null
        : appraise(world, customer, { ...taste, type: recipeIn(world, cauldronOf(world)).type }),
  };
}

function moveView(world: World, move: ButtonMove, customer: Entity | undefined): MoveView {
  const key = move.type === 'add' ? `add ${move.ingredient}` : move.type;
  return { ...actionView(world, move), key, preview: previewOf(world, move, customer) };
}

function nightsLeftOf(world: World, def: IngredientDef): number | null {
  const oldest = findIngredient(world, shopOf(world), def.id);
  return oldest === undefined ? null : nightsLeft(world, oldest);
}

/** One card a kind, and each flavor beside what feeds on it. A kind that is all in the pot keeps its place. */
export function handView(world: World, customer: Entity | undefined): CardView[] {
  const copies = new Map(mixOf(world, cauldronOf(world)).ingredients.map((def) => [def, 0]));
  for (const def of onCounter(world)) copies.set(def, (copies.get(def) ?? 0) + 1);

  const reserved = reservedFrom(world, customer);
  const cards = [...world.content.ingredients.values()]
    .filter((def) => copies.has(def))
    .map((def) => ({
      ...ingredientView(def),
      copies: copies.get(def) ?? 0,
      isSpokenFor: reserved.filter((id) => id === def.id).length >= (copies.get(def) ?? 0),
      nightsLeft: nightsLeftOf(world, def),
      move: moveView(world, { type: 'add', ingredient: def.id }, customer),
    }));
  const rank = (card: CardView) => STUFFS.indexOf(card.accent) * 2 + Number(card.feedsOn !== null);
  return cards.sort((first, second) => rank(first) - rank(second));
}

function waitingViews(mix: Mix): WaitingView[] {
  return mix.waiting.map(({ ingredient, effect, usesLeft, lasting }) => ({
    ...effectView(effect),
    ingredient: mix.ingredients.includes(ingredient) ? ingredient.id : null,
    name: ingredient.name,
    uses: usesLeft,
    lasting,
  }));
}

function spokenForInPot(world: World, customer: Entity | undefined): string[] {
  const offTheShelf = without(
    reservedFrom(world, customer),
    shelfOf(world).map(({ id }) => id),
  );
  const inPot = new Set(mixOf(world, cauldronOf(world)).ingredients);
  return [...inPot].filter(({ id }) => offTheShelf.includes(id)).map(({ name }) => name);
}

function otherCauldron(world: World): CauldronView['other'] {
  const other = each(world, world.components.Cauldron).find((cauldron) => cauldron !== cauldronOf(world));
  if (other === undefined) return null;
  const building = ownerOf(world, other);
  return {
    use: actionView(world, { type: 'useCauldron', cauldron: serialOf(world, other) }),
    building: building === undefined ? null : serialOf(world, building),
    inPot: mixOf(world, other).ingredients.length,
  };
}

function typeChoices(world: World, { moves }: Recipe): CauldronView['types'] {
  return unlockedTypes(world).map(({ id }) => ({
    ...potionTypeView(world.content, id),
    choose: actionView(world, {
      type: 'pour',
      recipe: { type: id, moves },
    }),
  }));
}

export function cauldronView(world: World, customer: Entity | undefined): CauldronView {
  const cauldron = cauldronOf(world);
  const mix = mixOf(world, cauldron);
  const recipe = recipeIn(world, cauldron);
  const bottled = { ...bottledTaste(mix), type: recipe.type };
  const viewOf = (type: keyof CauldronView['moves']) => moveView(world, { type }, customer);
  return {
    recipe,
    type: potionTypeView(world.content, recipe.type),
    types: typeChoices(world, recipe),
    steeps: world.components.Cauldron.steeps[cauldron],
    other: otherCauldron(world),
    counts: mix.counts,
    potencyAtBottling: bottled.counts.potency - mix.counts.potency,
    capacity: capacityOf(world),
    inPot: mix.ingredients.map(({ id, name }) => ({ id, name })),
    spokenFor: spokenForInPot(world, customer),
    fired: mix.fired,
    waiting: waitingViews(mix),
    log: world.components.Contents.log[cauldron].flatMap((entry) => logLines(entry.trace)),
    appraisal: customer === undefined ? null : appraise(world, customer, bottled),
    moves: { stir: viewOf('stir'), stirWell: viewOf('stirWell'), fire: viewOf('fire'), brew: viewOf('brew') },
    undo: actionView(world, { type: 'undo' }),
    redo: actionView(world, { type: 'redo' }),
  };
}
