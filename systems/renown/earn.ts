/** The one way in which renown changes. It only rises. */
import type { World } from '#components/world.ts';
import { addNews } from '#systems/core/index.ts';
import { noteInLedger } from '#systems/trade/index.ts';
import { rankNumberOf, ranksReached } from './queries.ts';

export function earnRenown(world: World, amount: number): void {
  const known = rankNumberOf(world);
  noteInLedger(world, 'renown', amount);
  for (const { id } of ranksReached(world).slice(known)) {
    addNews(world, { kind: 'rank', id });
    world.events.push({ type: 'rankReached', rank: id });
  }
}
