/** Whether the cards on the counter will last a contest. */
import type { RoundPlan } from '#components/festivals/shapes.ts';
import type { World } from '#components/world.ts';
import { bareCapacityOf, barePotOf, withinReach } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { ORDERS } from '#systems/orders/index.ts';
import { solve } from '#systems/solver/rules/index.ts';
import { todaysFestival } from './poster-queries.ts';
import { contestOf } from './queries.ts';

/** The rounds that have yet to open, and are proved to be beyond what is left. */
export function roundsOutOfReach(world: World): RoundPlan[] {
  const contest = contestOf(world);
  const festival = contest && todaysFestival(world);
  if (!contest || !festival) return [];
  const hand = withinReach(world);
  const search = { hand, capacity: bareCapacityOf(world), budget: tuned(world, ORDERS.crateSearchBudget) };
  return festival.rounds
    .slice(contest.judged.length + Number(contest.step === 'brewing'))
    .filter(({ type, condition: order }, roundsBefore) => {
      if (hand.length < (roundsBefore + 1) * Math.max(1, festival.leastIngredients)) return true;
      const start = barePotOf(world, type);
      return solve({ ...search, start, order, leastPotency: 1, takesFirst: true }).status === 'impossible';
    });
}
