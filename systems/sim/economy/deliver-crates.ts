/** In the morning, ordered crates arrive. A keeper with none, and nothing to brew, gets the neighbour's basket. */
import { withDice } from '#actions/dice.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnDelivery } from '#prefabs/brewing.ts';
import { capacityOf, cauldronOf, suppliersRange, withinReach } from '#queries/brewing.ts';
import { isNewDay, tuned } from '#queries/shop.ts';
import { drawCrate } from '#rules/crate.ts';
import { solve } from '#rules/solver/solve.ts';

export function deliverCrates(world: World): void {
  if (!isNewDay(world)) return;
  const { Delivery } = world.components;
  const crates = each(world, Delivery);
  for (const crate of crates) Delivery.arrived[crate] = true;
  if (crates.length > 0 || bestPotency(world) >= tuned(world, 'basketBelowPotency')) return;

  const basics = suppliersRange(world, 1);
  const ids = withDice(world, 'crates', (dice) => drawCrate(dice, basics, tuned(world, 'basketSize'), 0));
  if (ids.length > 0) spawnDelivery(world, ids, { arrived: true, gift: true });
}

function bestPotency(world: World): number {
  const capacity = capacityOf(world, cauldronOf(world));
  const { best } = solve({
    hand: withinReach(world),
    order: null,
    capacity,
    budget: tuned(world, 'orderSearchBudget'),
  });
  return best?.potency ?? 0;
}
