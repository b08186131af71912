/** The hand and the cauldron, with the exact preview of every move. */
import type { Serial } from '#components/core/serial.ts';
import type { Counts } from '#components/effects/language.ts';
import type { Mix, Recipe } from '#components/effects/mix.ts';
import { each, ownerOf, serialOf } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import {
  byFlavor,
  effectView,
  type EffectView,
  ingredientView,
  type IngredientView,
} from '#src/ingredients/view/ingredient.ts';
import { type Appraisal, appraise } from '#src/orders/view/orders.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { capacityOf, cauldronOf, mixOf, onCounter, recipeIn, unlockedTypes } from '#systems/brewing/index.ts';
import { bottledTaste } from '#systems/brewing/rules/index.ts';
import { shopOf } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { findIngredient, shelfOf } from '#systems/ingredients/index.ts';
import { reservedFrom } from '#systems/orders/index.ts';
import { nightsLeft } from '#systems/shelf/index.ts';
import { type LogLine, logLines } from './log.ts';
import { bottlingLines, bottlingView, editView, type Focus, isSwapping, moveView, type MoveView } from './moves.ts';
import { potionTypeView, type PotionTypeView } from './recipes.ts';
import { type StripStep, stripSteps } from './strip.ts';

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

export interface PickView {
  readonly at: number;
  /** Whether a card would take its place, and not go in before it. */
  readonly isSwapping: boolean;
  readonly edits: Readonly<Record<'earlier' | 'later' | 'remove', MoveView>>;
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
  /** The potency with the brew effects; 0 for a pot with nothing to bottle. */
  readonly bottled: number;
  readonly steps: readonly StripStep[];
  readonly picked: PickView | null;
  readonly capacity: number;
  readonly inPot: readonly { readonly id: string; readonly name: string }[];
  /** Names of what is in the pot that other accepted orders are counting on. */
  readonly spokenFor: readonly string[];
  readonly fired: boolean;
  /** `uses` is what is left. */
  readonly waiting: readonly WaitingView[];
  readonly log: readonly LogLine[];
  /** What bottling would do now. */
  readonly bottling: readonly LogLine[];
  readonly appraisal: Appraisal | null;
  readonly moves: Readonly<Record<'stir' | 'stirWell' | 'fire' | 'brew', MoveView>>;
  readonly undo: ActionView;
  readonly redo: ActionView;
}

export function nightsLeftOf(world: World, def: IngredientDef): number | null {
  const oldest = findIngredient(world, shopOf(world), def.id);
  return oldest === undefined ? null : nightsLeft(world, oldest);
}

/** One card a kind. A kind that is all in the pot keeps its place. */
export function handView(world: World, focus: Focus): CardView[] {
  const copies = new Map(mixOf(world, cauldronOf(world)).ingredients.map((def) => [def, 0]));
  for (const def of onCounter(world)) copies.set(def, (copies.get(def) ?? 0) + 1);

  const reserved = reservedFrom(world, focus.customer);
  const cards = [...world.content.ingredients.values()]
    .filter((def) => copies.has(def))
    .map((def) => ({
      ...ingredientView(def),
      copies: copies.get(def) ?? 0,
      isSpokenFor: reserved.filter((id) => id === def.id).length >= (copies.get(def) ?? 0),
      nightsLeft: nightsLeftOf(world, def),
      move: moveView(world, focus, { type: 'add', ingredient: def.id }),
    }));
  return cards.sort(byFlavor);
}

function waitingViews(mix: Mix): WaitingView[] {
  // The charms have their rail.
  return mix.waiting
    .filter(({ ingredient }) => ingredient.hook === undefined)
    .map(({ ingredient, effect, usesLeft, lasting }) => ({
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

function typeChoices(world: World, recipe: Recipe): CauldronView['types'] {
  return unlockedTypes(world).map(({ id }) => ({
    ...potionTypeView(world.content, id),
    choose: actionView(world, {
      type: 'pour',
      recipe: { ...recipe, type: id },
    }),
  }));
}

function pickView(world: World, focus: Focus): PickView | null {
  const { picked: at } = focus;
  if (at === null) return null;
  const edits = {
    earlier: editView(world, focus, 'earlier', { type: 'moveStep', at, to: at - 1 }),
    later: editView(world, focus, 'later', { type: 'moveStep', at, to: at + 1 }),
    remove: editView(world, focus, 'remove', { type: 'removeStep', at }),
  };
  return { at, isSwapping: isSwapping(world, focus), edits };
}

export function cauldronView(world: World, focus: Focus): CauldronView {
  const { customer } = focus;
  const cauldron = cauldronOf(world);
  const mix = mixOf(world, cauldron);
  const recipe = recipeIn(world, cauldron);
  const bottled = { ...bottledTaste(mix), type: recipe.type };
  const viewOf = (type: 'stir' | 'stirWell' | 'fire') => moveView(world, focus, { type });
  return {
    recipe,
    type: potionTypeView(world.content, recipe.type),
    types: typeChoices(world, recipe),
    steeps: world.components.Cauldron.steeps[cauldron],
    other: otherCauldron(world),
    counts: mix.counts,
    bottled: bottled.counts.potency,
    steps: stripSteps(world.content, world.components.Contents.log[cauldron]),
    picked: pickView(world, focus),
    capacity: capacityOf(world),
    inPot: mix.ingredients.map(({ id, name }) => ({ id, name })),
    spokenFor: spokenForInPot(world, customer),
    fired: mix.fired,
    waiting: waitingViews(mix),
    log: world.components.Contents.log[cauldron].flatMap((entry) => logLines(entry.trace)),
    bottling: bottlingLines(mix),
    appraisal: customer === undefined ? null : appraise(world, customer, bottled),
    moves: {
      stir: viewOf('stir'),
      stirWell: viewOf('stirWell'),
      fire: viewOf('fire'),
      brew: bottlingView(world, focus),
    },
    undo: actionView(world, { type: 'undo' }),
    redo: actionView(world, { type: 'redo' }),
  };
}
