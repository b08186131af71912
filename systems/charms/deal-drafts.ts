/** Deals the draft whose turn it is, so that it can match what hangs by then. */
import { despawn, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { potCharms } from '#systems/brewing/index.ts';
import { cauldronCharm } from '#systems/brewing/rules/index.ts';
import { diceOfTheDay, tuned } from '#systems/core/index.ts';
import { noteInCollection } from './collect.ts';
import { charmsInTrade, collectionOf, ownsCharm } from './queries.ts';
import { deal } from './rules/deal.ts';
import { CHARMS } from './tuning.ts';

export function dealDrafts(world: World): void {
  const { CharmDraft } = world.components;
  for (const draft of each(world, CharmDraft)) {
    if (CharmDraft.ids[draft].length > 0) return;
    // Not by the draft's serial number, which every card bought or brewed would change.
    const dice = diceOfTheDay(world, `draft ${collectionOf(world).owned.length}`);
    const pool = charmsInTrade(world).filter(({ id }) => !ownsCharm(world, id));
    const builds = potCharms(world).map(({ id }) => cauldronCharm(world.content, id)?.build ?? '');
    const ids = deal(dice, pool, tuned(world, CHARMS.charmsInDraft), builds);
    if (ids.length === 0) {
      despawn(world, draft);
      continue;
    }
    CharmDraft.ids[draft] = ids;
    noteInCollection(world, 'seen', ids);
    return;
  }
}
