/** Fits the desk of a world that was saved with other sheets to today's. */
import { despawn, detach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { readable } from '#src/save/losses.ts';
import { CHARMS } from '#systems/charms/index.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { changeBalance } from '#systems/trade/index.ts';

/** A charm that no longer exists gives its ink back, and an order for one lapses. Returns a note for each charm. */
export function fitCharms(world: World): string[] {
  const { Charm, CharmOrder } = world.components;
  const { charms } = world.content;
  for (const regular of each(world, CharmOrder)) {
    if (!charms.has(CharmOrder.id[regular])) detach(world, regular, CharmOrder);
  }
  return each(world, Charm)
    .filter((charm) => !charms.has(Charm.id[charm]))
    .map((charm) => {
      const lost = readable(Charm.id[charm]);
      despawn(world, charm);
      changeBalance(world, shopOf(world), 'ink', tuned(world, CHARMS.inkPerCharm));
      return t('lost.charm', { lost });
    });
}
