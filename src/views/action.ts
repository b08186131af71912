/** A button's worth of game: the command that it sends, and why it is greyed out. */
import type { Command, Refusal } from '#components/data/commands.ts';
import type { World } from '#components/world.ts';
import { refusalOf } from '#queries/refusals.ts';

export interface ActionView {
  readonly command: Command;
  readonly refusal: Refusal | null;
}

export const actionView = (world: World, command: Command): ActionView => ({
  command,
  refusal: refusalOf(world, command),
});
