/** A regular has paid for what their errand asked. */
import { rowOf } from '#components/core/content.ts';
import { childrenOf, despawn } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { addNews, tuned } from '#systems/core/index.ts';
import { arrivedCrates } from '#systems/ingredients/index.ts';
import { changeBond } from '#systems/regulars/index.ts';
import { redeemGoods } from '#systems/trade/index.ts';
import { recordOf } from './queries.ts';
import { noteInRecord } from './record.ts';
import { CELLAR } from './tuning.ts';

export function redeemErrands(world: World): void {
  redeemGoods(world, 'errand', (id) => {
    // An emptied crate would still ask to be unpacked.
    for (const crate of arrivedCrates(world)) if (childrenOf(world, crate).length === 0) despawn(world, crate);
    changeBond(world, rowOf(world.content.errands, id).customer, tuned(world, CELLAR.bondForErrand), 'errand');
    noteInRecord(world, { errandsDone: [...recordOf(world).errandsDone, id] });
    addNews(world, { kind: 'errand', id });
    world.events.push({ type: 'errandDone', errand: id });
  });
}
