/** A line for each potion sold or judged. As it stands, each is a case for `brew --batch` and `solve --batch`. */
import { type Content, rowOf } from '#components/core/content.ts';
import type { Mix, Move } from '#components/effects/mix.ts';
import type { Performance } from '#components/orders/shapes.ts';
import type { World } from '#components/world.ts';
import { makeMove, stirsIn } from '#systems/brewing/rules/index.ts';
import { dayOf } from '#systems/core/index.ts';
import { printCondition } from '#systems/effects/rules/index.ts';
import { emptyPotFor } from '#systems/orders/rules/index.ts';

/** Each stir that a `stirWell` stands for, and no step that did nothing, since the verbs know only single steps. */
function spelledOut(moves: readonly Move[], start: Mix, content: Content): Move[] {
  let mix = start;
  return moves.flatMap((move) => {
    const result = makeMove(mix, move, content);
    if (result.refused) return [];
    const stirs = move.type === 'stirWell' ? stirsIn(mix) : null;
    mix = result.mix;
    return stirs === null ? [move] : Array<Move>(stirs).fill({ type: 'stir' });
  });
}

function caseOf({ problem, recipe }: Performance, content: Content) {
  const nameOf = (id: string) => rowOf(content.ingredients, id).name;
  const steps = spelledOut(recipe.moves, emptyPotFor(problem, content), content);
  const night = steps.find((step) => step.type === 'steep');
  return {
    recipe: steps.flatMap((step) =>
      step.type === 'steep' ? [] : step.type === 'add' ? nameOf(step.ingredient) : step.type,
    ),
    hand: problem.hand.map(nameOf),
    order: problem.condition ? printCondition(problem.condition) : '',
    capacity: problem.capacity,
    charms: problem.charms ?? [],
    type: problem.type,
    twist: problem.twist ?? null,
    steeped: night ? { steps: steps.indexOf(night), gain: night.gain } : null,
  };
}

/** Those of the latest tick. */
export function orderLinesOf(world: World) {
  return world.events.flatMap((event) => {
    if (event.type !== 'sold' && event.type !== 'judged') return [];
    const { stars, performance } = event;
    const { festival, potency } = event.type === 'judged' ? event : { festival: 0, potency: event.counts.potency };
    const { marks } = performance.problem.pay;
    return [{ day: dayOf(world), festival, marks, stars, potency, ...caseOf(performance, world.content) }];
  });
}
