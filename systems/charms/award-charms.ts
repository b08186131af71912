/** As the shop shuts and as a day begins, each new rank brings a draft, and each finished quest a regular's charm. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf, isNewDay, shopOf, tuned } from '#systems/core/index.ts';
import { questOf } from '#systems/regulars/index.ts';
import { hasReached, ranksOf } from '#systems/renown/index.ts';
import { gainCharm, noteInCollection, offerDraft } from './collect.ts';
import { collectionOf } from './queries.ts';
import { CHARMS } from './tuning.ts';

export function awardCharms(world: World): void {
  const { NewDay, Closing } = world.components;
  if (!isNewDay(world) && each(world, Closing).length === 0) return;
  offerDraftsOfRanks(world, isNewDay(world) ? NewDay.day[shopOf(world)] : dayOf(world));
  takeGifts(world);
}

/** A hook that time has opened brings its rank's draft with it. */
function offerDraftsOfRanks(world: World, day: number): void {
  for (const { id, hookDay } of ranksOf(world.content).slice(1)) {
    const isDue = hasReached(world, id) || (hookDay !== null && hookDay <= day);
    if (!isDue || collectionOf(world).ranks.includes(id)) continue;
    noteInCollection(world, 'ranks', [id]);
    offerDraft(world, tuned(world, CHARMS.rankCharm));
  }
}

function takeGifts(world: World): void {
  const { Regular } = world.components;
  for (const regular of each(world, Regular)) {
    const giver = Regular.id[regular];
    const parts = questOf(world, giver).length;
    if (parts === 0 || Regular.questDone[regular] < parts || collectionOf(world).givers.includes(giver)) continue;
    const gift = [...world.content.charms.values()].find((def) => def.place === 'cauldron' && def.giver === giver);
    if (!gift) continue;
    noteInCollection(world, 'givers', [giver]);
    gainCharm(world, gift.id, tuned(world, CHARMS.giftCharm), false);
    world.events.push({ type: 'charmGiven', regular: giver, id: gift.id });
  }
}
