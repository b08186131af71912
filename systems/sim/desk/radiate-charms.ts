/** Each charm that hangs in the room refreshes its aura. */
import { spreadAura } from '#actions/auras.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { charmDef } from '#queries/desk.ts';
import { amountAt } from '#rules/talisman/charms.ts';

export function radiateCharms(world: World): void {
  const { Charm } = world.components;
  for (const charm of each(world, Charm)) {
    const def = charmDef(world, charm);
    if (Charm.isHung[charm] && def.place === 'room') spreadAura(world, def, amountAt(def, Charm.strength[charm]));
  }
}
