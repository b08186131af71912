/** What a game owns that its content has no row for. It waits here until the row comes back. */
import { Potion } from './brewing.ts';
import { Charm, Charmed } from './charms.ts';
import { field, saved } from './define.ts';
import { Regular } from './regulars.ts';
import * as z from 'zod/mini';

export const SetAside = saved(
  { on: ['Shop'] },
  {
    regulars: z.array(z.object(Regular.fields)),
    charms: z.array(z.object(Charm.fields)),
    potions: z.array(z.object({ ...Potion.fields, ...Charmed.fields })),
    /** Ids in the game's records that the player has been told are without a row, so that they are told once. */
    explained: z.array(field.text),
  },
);
