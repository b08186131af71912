/** Each charm that hangs in the room refreshes its aura. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { charmDef } from '#systems/brewing/index.ts';
import { amountAt } from '#systems/brewing/rules/index.ts';
import { spreadAura } from './auras.ts';

export function radiateCharms(world: World): void {
  const { Charm } = world.components;
  for (const charm of each(world, Charm)) {
    const def = charmDef(world, charm);
    if (Charm.isHung[charm] && def.place === 'room') spreadAura(world, def, amountAt(def, Charm.strength[charm]));
  }
}
