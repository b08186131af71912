/** Each charm that hangs in the room refreshes its aura. */
import type { World } from '#components/world.ts';
import { charmDef, hungCharms, powerOf } from '#systems/brewing/index.ts';
import { amountOf } from '#systems/brewing/rules/index.ts';
import { spreadAura } from './auras.ts';

export function radiateCharms(world: World): void {
  for (const charm of hungCharms(world)) {
    const def = charmDef(world, charm);
    if (def.place === 'room') spreadAura(world, def, amountOf(def, powerOf(world, charm)));
  }
}
