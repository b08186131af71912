/** Chooses the wishes of an order. */
import type { Condition, Flavor } from '#components/effects/language.ts';
import type { WishDef } from '#components/orders/rows.ts';
import type { Problem } from '#components/orders/shapes.ts';
import { type Dice, shuffled } from '#systems/core/rules/index.ts';
import { needsOf } from '#systems/ingredients/rules/index.ts';
import { readsOfCondition } from '#systems/solver/rules/index.ts';

export interface WishRequest {
  /** The first wish is one of these. */
  readonly leading: readonly WishDef[];
  /** Any others come from these. */
  readonly extras: readonly WishDef[];
  readonly count: number;
  /** The first wish names this flavor, if any does. */
  readonly flavor: Flavor | null;
}

export function conditionOfAll(wishes: readonly { readonly condition: Condition | null }[]): Condition | null {
  const parts = wishes.flatMap(({ condition }) => condition ?? []);
  return parts.length > 1 ? { kind: 'and', parts } : (parts.at(0) ?? null);
}

/** The order as it is for someone who wants one side of its choice. */
export const narrowedTo = (problem: Problem, way: Condition | null = null): Problem => ({
  ...problem,
  condition: conditionOfAll([problem, { condition: way }]),
});

export const atLeastIngredients = (count: number): Condition | null =>
  count > 0 ? { kind: 'compare', left: 'ingredients', comparison: '>=', right: count } : null;

/** Up to `count` wishes, no two of which speak of the same thing, so that none repeats or undoes another. */
export function drawWishes(dice: Dice, { leading, extras, count, flavor }: WishRequest): WishDef[] {
  const choices = shuffled(dice, leading);
  const named = flavor && choices.find(({ condition }) => needsOf(dice, condition).includes(flavor));
  const first = named ?? choices.at(0);
  if (first === undefined) return [];

  const wishes = [first];
  for (const wish of shuffled(dice, extras)) {
    if (wishes.length < count && wishes.every((other) => goTogether(wish, other))) wishes.push(wish);
  }
  return wishes;
}

/** "Anything will do" goes with nothing. */
function goTogether(first: WishDef, second: WishDef): boolean {
  if (first.condition === null || second.condition === null) return false;
  return (readsOfCondition(first.condition) & readsOfCondition(second.condition)) === 0;
}
