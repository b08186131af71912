/** Which hook the expert charges. */
import type { World } from '#components/world.ts';
import { capacityOf, potCharms, unlockedTypes, withinReach } from '#systems/brewing/index.ts';
import { bottledTaste, pourRecipe } from '#systems/brewing/rules/index.ts';
import { mostPotent, UNPAID } from '#systems/orders/rules/index.ts';

const SEARCH_BUDGET = 1500;
const TRIAL_CHARGE = 2;

/** It finds one strong recipe from the counter, and pours that with each hook charged in turn. */
export function bestHook(world: World): number {
  const { content } = world;
  const charms = potCharms(world);
  const type = unlockedTypes(world).at(0)?.id;
  if (charms.length < 2 || type === undefined) return 0;
  const hand = withinReach(world).map(({ id }) => id);
  const problem = { type, hand, capacity: capacityOf(world, charms), potency: 1, condition: null, pay: UNPAID, charms };
  const { best } = mostPotent(problem, content, SEARCH_BUDGET);
  if (!best) return 0;
  const potencies = charms.map((charm, hook) => {
    const { mix } = pourRecipe(best.recipe, content, charms.with(hook, { ...charm, charge: TRIAL_CHARGE }));
    return bottledTaste(mix).counts.potency;
  });
  return potencies.indexOf(Math.max(...potencies));
}
