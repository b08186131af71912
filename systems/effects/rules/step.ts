/** The cauldron's four actions, as one pure function from a mix to the next. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import type { BrewAction, BrewRefusal, Mix, StepResult, WaitingEffect } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { gain } from './amounts.ts';
import { type Draft, hasBoiledOver, runGroup, setCounts, waitingFor } from './run-effects.ts';
import { openLine } from './trace.ts';

export const EMPTY_MIX: Mix = {
  counts: { bitter: 0, sweet: 0, savory: 0, spicy: 0, salty: 0, sour: 0, potency: 0 },
  ingredients: [],
  waiting: [],
  fired: false,
  bottles: 1,
  coins: 0,
};

/** An empty pot in which the effects of these essences already wait, in this order. */
export const mixAwaiting = (essences: readonly IngredientDef[]): Mix => ({
  ...EMPTY_MIX,
  waiting: essences.flatMap(freshEffectsOf),
});

/** The potion type's effects come first. */
export function emptyMixFor(type: Pick<PotionTypeDef, 'essence'>, others: readonly IngredientDef[] = []): Mix {
  return mixAwaiting([type.essence, ...others]);
}

function freshEffectsOf(ingredient: IngredientDef): WaitingEffect[] {
  return ingredient.effects.map((effect) => ({ ingredient, effect, usesLeft: effect.uses, lasting: effect.lasting }));
}

export function step(mix: Mix, action: BrewAction, capacity = Infinity): StepResult {
  const refused = refusalOf(mix, action, capacity);
  if (refused !== null) return { refused };

  const draft = draftOf(mix);
  if (action.kind === 'add') add(draft, action.ingredient);
  else if (action.kind === 'fire') fire(draft);
  else runGroup(draft, waitingFor(draft, action.kind));
  if (hasBoiledOver(draft)) return { refused: 'boils over' };

  const { counts, ingredients, waiting, fired, bottles, coins, trace } = draft;
  return { refused: null, mix: { counts, ingredients, waiting, fired, bottles, coins }, trace };
}

function refusalOf(mix: Mix, action: BrewAction, capacity: number): BrewRefusal | null {
  if (action.kind === 'add') return mix.ingredients.length >= capacity ? 'full' : null;
  if (mix.ingredients.length === 0) return 'empty';
  return action.kind === 'fire' && mix.fired ? 'already fired' : null;
}

function draftOf(mix: Mix): Draft {
  return {
    counts: mix.counts,
    ingredients: [...mix.ingredients],
    waiting: mix.waiting.map((member) => ({ ...member })),
    fired: mix.fired,
    bottles: mix.bottles,
    coins: mix.coins,
    running: new Set(),
    trace: [],
    resultsApplied: 0,
  };
}

function add(draft: Draft, ingredient: IngredientDef): void {
  const onCauldron = waitingFor(draft, 'cauldron');
  const early = onCauldron.filter(({ effect }) => effect.early);
  const others = onCauldron.filter(({ effect }) => !effect.early);
  const own = freshEffectsOf(ingredient);
  const immediate = own.filter(({ effect }) => effect.trigger === 'add');
  const deferred = own.filter(({ effect }) => effect.trigger !== 'add');

  runGroup(draft, early);
  removeNonLasting(draft, 'stir', 'washed away');
  draft.ingredients.push(ingredient);
  const baseLine = openLine(draft.trace, { ingredient, effect: null, outcome: 'base', depth: 0 });
  setCounts(draft, baseLine, gain(draft.counts, ingredient.base));
  runGroup(draft, immediate);
  runGroup(draft, others);
  draft.waiting.push(...deferred);
}

function fire(draft: Draft): void {
  draft.fired = true;
  runGroup(draft, waitingFor(draft, 'fire'));
  removeNonLasting(draft, 'fire', 'burnt off');
}

/** Removes the waiting effects of one kind that are not lasting. */
function removeNonLasting(draft: Draft, trigger: 'stir' | 'fire', outcome: 'washed away' | 'burnt off'): void {
  const removed = waitingFor(draft, trigger).filter(({ lasting }) => !lasting);
  for (const { ingredient, effect } of removed) openLine(draft.trace, { ingredient, effect, outcome, depth: 0 });
  draft.waiting = draft.waiting.filter((member) => !removed.includes(member));
}
