/** Answers the intents to tie or cut a thread, to move a tower or swap a friend, and to arrange the whole mantel. */
import { attach, get, has, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { phaseOf } from '#systems/core/index.ts';
import { arrangeHearth } from './arranging.ts';
import { cutOverstretchedThreads, noteTending, setThread, syncPermanentTowers } from './towers.ts';

export function layOutMantel(world: World): void {
  const { ThreadIntent, MoveIntent, SwapIntent, PermanentTower, ArrangeIntent, Tower, LaidByHand } = world.components;
  for (const [tower, { to }] of takeAll(world, ThreadIntent)) {
    setThread(world, tower, to === null ? null : get(world, to));
    noteTending(world, { type: to === null ? 'threadCut' : 'threadTied' });
  }

  for (const [tower, socket] of takeAll(world, MoveIntent)) {
    attach(world, tower, Tower, socket);
    cutOverstretchedThreads(world);
    noteTending(world, { type: 'towerMoved' });
  }

  for (const [tower, { regular }] of takeAll(world, SwapIntent)) {
    PermanentTower.regular[tower] = regular;
    syncPermanentTowers(world);
    noteTending(world, { type: 'friendSwapped', regular });
  }
  for (const [hearth, { isAsked }] of takeAll(world, ArrangeIntent)) {
    // An option changes nothing that was made, so the player's own layout stands for today.
    if (isAsked || (phaseOf(world) === 'morning' && !has(world, hearth, LaidByHand))) arrangeHearth(world);
    if (isAsked) noteTending(world, { type: 'hearthArranged' });
  }
}
