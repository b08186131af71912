/** The shape of a table that carries out a set of commands. The compiler asks for an entry for each. */
import type { World } from '#components/world.ts';
import type { Command, CommandOf } from '#systems/commands.ts';

export type Handlers<Commands extends Command> = {
  [Type in Commands['type']]: (world: World, command: CommandOf<Type>) => void;
};
