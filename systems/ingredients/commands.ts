/** The commands about crates. */
import { attach } from '#components/entities.ts';
import { command, shopOf, unless } from '#systems/core/index.ts';
import { arrivedCrates } from './queries.ts';

export const INGREDIENT_COMMANDS = {
  unpack: command({
    schema: {},
    answeredBy: ['unpackCrates'],
    refuse: (world) => unless(arrivedCrates(world).length > 0, 'nothing to unpack'),
    apply: (world) => attach(world, shopOf(world), world.components.UnpackIntent, {}),
  }),
};
