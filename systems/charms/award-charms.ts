/** As the shop shuts and as a day begins, each new rank brings a draft. A story's outcome brings its charm once it is told. */
import { STRONGEST } from '#components/desk/shapes.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf, isNewDay, phaseOf, shopOf, tuned } from '#systems/core/index.ts';
import { hasReached, ranksOf } from '#systems/renown/index.ts';
import { outcomesShown } from '#systems/story/index.ts';
import { gainCharm, noteInCollection, offerDraft } from './collect.ts';
import { collectionOf } from './queries.ts';
import { CHARMS } from './tuning.ts';

export function awardCharms(world: World): void {
  const { NewDay, Closing } = world.components;
  if (phaseOf(world) !== 'open') takeGifts(world);
  if (!isNewDay(world) && each(world, Closing).length === 0) return;
  offerDraftsOfRanks(world, isNewDay(world) ? NewDay.day[shopOf(world)] : dayOf(world));
}

/** A hook that time has opened brings its rank's draft with it. */
function offerDraftsOfRanks(world: World, day: number): void {
  for (const [index, { id, hookDay }] of ranksOf(world.content).slice(1).entries()) {
    const isDue = hasReached(world, id) || (hookDay !== null && hookDay <= day);
    if (!isDue || collectionOf(world).ranks.includes(id)) continue;
    noteInCollection(world, 'ranks', [id]);
    const rise = Math.floor(index / tuned(world, CHARMS.ranksPerStrength));
    offerDraft(world, Math.min(STRONGEST, tuned(world, CHARMS.rankCharm) + rise));
  }
}

function takeGifts(world: World): void {
  for (const { id, charm, customer } of outcomesShown(world)) {
    if (!world.content.charms.has(charm) || collectionOf(world).gifts.includes(id)) continue;
    noteInCollection(world, 'gifts', [id]);
    gainCharm(world, charm, tuned(world, CHARMS.giftCharm), false);
    world.events.push({ type: 'charmGiven', regular: customer, id: charm });
  }
}
