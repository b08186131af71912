/** Tells what a command will do by doing it, to a copy of the game. A forecast made this way cannot drift from the rules. */
import type { World } from '#components/world.ts';
import { canTick, rebuildDerived, runTick } from '#schedule';
import { restoreSnapshot } from '#src/save/snapshot.ts';
import type { Command } from '#systems/commands.ts';
import { takeSnapshot } from '#systems/core/index.ts';

/** A world of its own in the same state, after any commands that still wait. */
export function copyOf(world: World): World {
  const copy = rebuildDerived(restoreSnapshot(takeSnapshot(world), world.content));
  for (const command of world.commands) carryOut(copy, command);
  return copy;
}

export function carryOut(copy: World, command: Command): void {
  copy.commands.push(command);
  if (canTick(copy)) runTick(copy);
}
