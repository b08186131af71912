/** The commands that move the days along. */
import { attach } from '#components/entities.ts';
import { CORE_STATUSES } from '#components/statuses/rows.ts';
import { allow, command, dayOf, during, shopOf, unless } from '#systems/core/index.ts';
import { applyStatus } from '#systems/statuses/index.ts';
import { endingEarned, isEndingDue } from './queries.ts';

export const CALENDAR_COMMANDS = {
  openShop: command({
    schema: {},
    answeredBy: ['unpackCrates', 'turnSign'],
    refuse: (world) => during(world, 'morning'),
    apply(world) {
      attach(world, shopOf(world), world.components.UnpackIntent, {});
      attach(world, shopOf(world), world.components.SignIntent, { phase: 'open' });
    },
  }),

  closeShop: command({
    schema: {},
    answeredBy: ['turnSign'],
    refuse: (world) => during(world, 'open'),
    apply: (world) => attach(world, shopOf(world), world.components.SignIntent, { phase: 'evening' }),
  }),

  sleep: command({
    schema: {},
    // The ledger has said what the night will take.
    losesNothing: true,
    refuse: (world) => during(world, 'evening'),
    apply: (world) => attach(world, shopOf(world), world.components.NewDay, { day: dayOf(world) + 1 }),
  }),

  /** Past the ending. */
  carryOn: command({
    schema: {},
    refuse: (world) => unless(isEndingDue(world), 'wrong time of day'),
    apply(world) {
      attach(world, shopOf(world), world.components.Ending, { id: endingEarned(world).id });
      world.components.Campaign.endingSeen[shopOf(world)] = true;
    },
  }),

  /** The cat inspires once a day. */
  petCat: command({
    schema: {},
    alsoIn: ['sandbox', 'stage'],
    refuse: allow,
    apply(world) {
      const { catPetted } = world.components.Shop;
      if (!catPetted[shopOf(world)]) applyStatus(world, shopOf(world), CORE_STATUSES.inspired);
      catPetted[shopOf(world)] = true;
      world.events.push({ type: 'catPetted' });
    },
  }),
};
