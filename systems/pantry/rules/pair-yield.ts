/** How much potency two cards make together, by the real rules, so that a pack's cards are judged like any other. */
import type { BrewAction } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { brewRecipe } from '#systems/effects/rules/index.ts';

const STIRS = Array<BrewAction>(4).fill({ kind: 'stir' });
const FINISHES: readonly (readonly BrewAction[])[] = [STIRS, [{ kind: 'fire' }, ...STIRS]];

const KNOWN = new WeakMap<IngredientDef, WeakMap<IngredientDef, number>>();

function yieldInOrder(cards: readonly IngredientDef[]): number {
  const adds = cards.map((ingredient): BrewAction => ({ kind: 'add', ingredient }));
  const potions = FINISHES.map((finish) => brewRecipe([...adds, ...finish]));
  return Math.max(...potions.map(({ refused, mix }) => (refused ? 0 : mix.counts.potency)));
}

/** In the better order, stirred, and fired or not. */
export function pairYield(first: IngredientDef, second: IngredientDef): number {
  const known = KNOWN.get(first) ?? new WeakMap<IngredientDef, number>();
  const potency = known.get(second) ?? Math.max(yieldInOrder([first, second]), yieldInOrder([second, first]));
  KNOWN.set(first, known.set(second, potency));
  return potency;
}
