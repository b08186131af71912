/** How every bot takes part in a contest. Its style does the brewing. */
import type { Entity, World } from '#components/world.ts';
import { type Command, refusalOf } from '#systems/commands.ts';
import { judgeOf } from '#systems/festivals/index.ts';

export function compete(world: World, workOn: (judge: Entity) => Command | null): Command {
  const judge = judgeOf(world);
  if (judge === undefined) return { type: 'continueContest' };
  return refusalOf(world, { type: 'brew' }) ? (workOn(judge) ?? { type: 'passRound' }) : { type: 'brew' };
}
