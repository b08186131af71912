/** Brews as a beginner does: point at everything, and take whichever preview looks best. */
import type { IngredientDef } from '#components/data/content.ts';
import { FLAVORS } from '#components/data/effects.ts';
import type { Mix, Move } from '#components/data/mix.ts';
import type { Entity, World } from '#components/world.ts';
import { capacityOf, cauldronOf, withinReach } from '#queries/brewing.ts';
import { checkOrder, fitsOrder } from '#queries/customers.ts';
import { EMPTY_MIX } from '#rules/brew/step.ts';
import { bottledTaste, makeMove } from '#rules/recipe.ts';

/** How good each thing in a preview looks. */
const APPEAL = { potency: 4, tickedLine: 5, flavorBeingUsed: 3, flavorOfUseLater: 1 };
const MOST_MOVES = 30;

function appealOf(world: World, customer: Entity, mix: Mix, hand: readonly IngredientDef[]): number {
  const taste = bottledTaste(mix);
  const ticked = checkOrder(world, customer, taste).filter((check) => check.met).length;
  let appeal = Math.min(taste.counts.potency, world.components.Order.potency[customer]) * APPEAL.potency;
  for (const flavor of FLAVORS) {
    const uses = (ingredient: IngredientDef) => ingredient.consumes.includes(flavor);
    if (mix.waiting.some((waiting) => uses(waiting.ingredient))) appeal += mix.counts[flavor] * APPEAL.flavorBeingUsed;
    else if (hand.some(uses)) appeal += mix.counts[flavor] * APPEAL.flavorOfUseLater;
  }
  return appeal + (mix.ingredients.length > 0 ? ticked * APPEAL.tickedLine : 0);
}

/** The moves from an empty pot to a potion that fits, or null where greed leads nowhere. */
export function greedyRecipe(world: World, customer: Entity): Move[] | null {
  const capacity = capacityOf(world, cauldronOf(world));
  // Sorted, so that the plan stays the same while its ingredients move from shelf to pot.
  const hand = withinReach(world).sort((first, second) => (first.id < second.id ? -1 : 1));
  const moves: Move[] = [];
  let mix = EMPTY_MIX;

  while (moves.length < MOST_MOVES) {
    if (moves.length > 0 && fitsOrder(world, customer, bottledTaste(mix))) return moves;
    const adds = [...new Set(hand)].map((def): Move => ({ type: 'add', ingredient: def.id }));
    let best: { move: Move; mix: Mix; appeal: number } | undefined;
    for (const move of [{ type: 'stir' }, { type: 'fire' }, ...adds] satisfies Move[]) {
      const preview = makeMove(mix, move, world.content, capacity);
      if (preview.refused) continue;
      const appeal = appealOf(world, customer, preview.mix, hand);
      if (appeal > (best?.appeal ?? appealOf(world, customer, mix, hand))) best = { move, mix: preview.mix, appeal };
    }
    if (!best) return null;

    const { move } = best;
    if (move.type === 'add')
      hand.splice(
        hand.findIndex((def) => def.id === move.ingredient),
        1,
      );
    moves.push(move);
    mix = best.mix;
  }
  return null;
}
