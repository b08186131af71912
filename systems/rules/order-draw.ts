/** Chooses what a customer asks for. */
import type { IngredientDef, WishDef } from '#components/data/content.ts';
import { FULL_PERCENT } from '#components/data/stats.ts';
import { solve } from '#rules/solver/solve.ts';
import { type Dice, shuffled } from './random.ts';

export interface OrderRequest {
  readonly wishes: readonly WishDef[];
  readonly hand: readonly IngredientDef[];
  readonly capacity: number;
  /** How much of the best potency that the hand allows is asked for, in percent. */
  readonly share: number;
  readonly budget: number;
}

/** Bounds the work of one greeting. */
const WISHES_TRIED = 5;
/** Below this an order would be no puzzle. */
const WEAKEST_WORTHWHILE = 4;

/** A wish that the hand can meet, with a potency that it can reach; null if none was found. */
export function drawOrder(dice: Dice, request: OrderRequest): { wish: WishDef; potency: number } | null {
  const { wishes, hand, capacity, share, budget } = request;
  const tried = shuffled(dice, wishes).slice(0, WISHES_TRIED);
  const anyTaste = wishes.filter((wish) => !wish.condition && !tried.includes(wish));

  for (const wish of [...tried, ...anyTaste]) {
    const { best } = solve({ hand: [...hand], order: wish.condition, capacity, budget });
    if (!best || best.potency < WEAKEST_WORTHWHILE) continue;
    return { wish, potency: Math.max(WEAKEST_WORTHWHILE, Math.floor((best.potency * share) / FULL_PERCENT)) };
  }
  return null;
}
