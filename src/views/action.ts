/** A button's worth of game: the command that it sends, and why it is greyed out. */
import type { World } from '#components/world.ts';
import { type Command, refusalOf } from '#systems/commands.ts';
import type { Refusal } from '#systems/core/index.ts';

export interface ActionView {
  readonly command: Command;
  readonly refusal: Refusal | null;
}

export const actionView = (world: World, command: Command): ActionView => ({
  command,
  refusal: refusalOf(world, command),
});
