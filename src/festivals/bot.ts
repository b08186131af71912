/** How every bot takes part in a contest. Its style does the brewing. */
import { rowOf } from '#components/core/content.ts';
import type { Entity, World } from '#components/world.ts';
import { draftOf } from '#systems/charms/index.ts';
import { type Command, refusalOf } from '#systems/commands.ts';
import { judgeOf } from '#systems/festivals/index.ts';

export function compete(world: World, workOn: (judge: Entity) => Command | null): Command {
  const judge = judgeOf(world);
  if (judge === undefined) return { type: 'continueContest' };
  return refusalOf(world, { type: 'brew' }) ? (workOn(judge) ?? { type: 'passRound' }) : { type: 'brew' };
}

/** The one that would take the hardest figure to draw. */
export function pickFromDraft(world: World): Command | null {
  const draft = draftOf(world);
  if (!draft) return null;
  const difficultyOf = (id: string) => rowOf(world.content.charms, id).difficulty;
  const [id] = draft.ids.toSorted((one, other) => difficultyOf(other) - difficultyOf(one));
  return { type: 'draftCharm', id };
}
