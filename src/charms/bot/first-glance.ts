/** How the novice drafts. */
import type { World } from '#components/world.ts';
import { potCharms } from '#systems/brewing/index.ts';
import { cauldronCharm } from '#systems/brewing/rules/index.ts';
import { draftOf } from '#systems/charms/index.ts';
import type { Command } from '#systems/commands.ts';

/** One of the build that it is after, else the card that says that it goes with a hung charm, or else the first. */
export function draftAtAGlance(world: World, build?: string): Command | null {
  const ids = draftOf(world)?.ids;
  const buildOf = (id: string) => cauldronCharm(world.content, id)?.build;
  const isMatch = (id: string) => potCharms(world).some((hung) => buildOf(hung.id) === buildOf(id));
  return ids
    ? { type: 'draftCharm', id: ids.find((id) => buildOf(id) === build) ?? ids.find(isMatch) ?? ids[0] }
    : null;
}
