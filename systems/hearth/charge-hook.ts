/** The hook is charged only while the shop is open, so that nothing can be brewed on energy that is then taken back. */
import { attach, detach, each, has } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { refreshPots } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { chargesOf, chargingOf } from './charge-queries.ts';
import { isHearthAwake } from './queries.ts';
import { HEARTH } from './tuning.ts';

export function chargeHook(world: World): void {
  const { Opening, Closing, NewDay, Overcharge } = world.components;
  for (const shop of each(world, Overcharge)) {
    if (!has(world, shop, Closing) && !has(world, shop, NewDay)) continue;
    detach(world, shop, Overcharge);
    refreshPots(world);
  }
  for (const shop of each(world, Opening)) {
    const charge = isHearthAwake(world) ? chargesOf(world) * tuned(world, HEARTH.strengthPerCharge) : 0;
    if (charge === 0) continue;
    const { hook } = chargingOf(world);
    attach(world, shop, Overcharge, { hook, charge });
    refreshPots(world);
    world.events.push({ type: 'hookCharged', hook, charge });
  }
}
