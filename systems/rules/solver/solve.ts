/** Finds the most potent recipe that a hand can make for an order. */
import type { IngredientDef } from '#components/data/content.ts';
import type { Condition } from '#components/data/effects.ts';
import type { BrewAction, Mix } from '#components/data/mix.ts';
import { EMPTY_MIX, step } from '#rules/brew/step.ts';
import { meets, tasteOf, totalFlavor } from '#rules/brew/taste.ts';

export interface Puzzle {
  readonly hand: readonly IngredientDef[];
  readonly order: Condition | null;
  readonly capacity: number;
  /** The most states to visit. Without it, the search runs to the end. */
  readonly budget?: number;
}

export interface Solution {
  readonly status: 'best' | 'impossible' | 'out of budget';
  /** The actions leave out the final brew. */
  readonly best: { readonly potency: number; readonly actions: BrewAction[] } | null;
  readonly visited: number;
}

export function solve({ hand, order, capacity, budget = Infinity }: Puzzle): Solution {
  const sorted = hand.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  let best: Solution['best'] = null;
  let visited = 0;
  for (let width = 8; ; width *= 4) {
    const seen = new Set<string>();
    let level: { mix: Mix; left: IngredientDef[]; actions: BrewAction[]; promise: number }[] = [
      { mix: EMPTY_MIX, left: sorted, actions: [], promise: 0 },
    ];
    let isComplete = true;
    while (level.length > 0) {
      const next: typeof level = [];
      for (const node of level) {
        const adds = node.left.map((ingredient): BrewAction => ({ kind: 'add', ingredient }));
        for (const action of [...adds, { kind: 'stir' } as const, { kind: 'fire' } as const]) {
          const result = step(node.mix, action, capacity);
          if (result.refused !== null) continue;
          const { mix } = result;
          const left = action.kind === 'add' ? node.left.toSpliced(node.left.indexOf(action.ingredient), 1) : node.left;
          const key = JSON.stringify([
            mix.counts,
            mix.fired,
            left.map(({ id }) => id),
            mix.ingredients.slice(-2).map(({ id }) => id),
            mix.waiting.map((w) => [w.ingredient.id, w.ingredient.effects.indexOf(w.effect), w.usesLeft, w.lasting]),
          ]);
          if (seen.has(key)) continue;
          if (visited >= budget) return { status: 'out of budget', best, visited };
          visited++;
          seen.add(key);
          const actions = [...node.actions, action];
          const brewed = step(mix, { kind: 'brew' });
          const potion = brewed.refused === null ? brewed.mix : mix;
          const fits = brewed.refused === null && (order === null || meets(tasteOf(potion), order));
          if (fits && potion.counts.potency > (best?.potency ?? -1)) best = { potency: potion.counts.potency, actions };
          next.push({ mix, left, actions, promise: potion.counts.potency + totalFlavor(mix.counts) + (fits ? 3 : 0) });
        }
      }
      isComplete &&= next.length <= width;
      level = next.sort((a, b) => b.promise - a.promise).slice(0, width);
    }
    if (isComplete) return { status: best === null ? 'impossible' : 'best', best, visited };
  }
}
