/** The formats of the cellar's sheets, by name. */
import { ATTACKS_FORMAT, PROJECTILES_FORMAT } from './attacks.ts';
import { DEPTHS_FORMAT } from './depths.ts';
import { CREATURES_FORMAT, WEAPONS_FORMAT } from './fighters.ts';
import { ERRANDS_FORMAT, LOOT_FORMAT, TRAPS_FORMAT } from './finds.ts';
import { SHRINES_FORMAT, SPELLS_FORMAT } from './magic.ts';

export const CELLAR_FORMATS = {
  depths: DEPTHS_FORMAT,
  creatures: CREATURES_FORMAT,
  weapons: WEAPONS_FORMAT,
  attacks: ATTACKS_FORMAT,
  projectiles: PROJECTILES_FORMAT,
  spells: SPELLS_FORMAT,
  shrines: SHRINES_FORMAT,
  traps: TRAPS_FORMAT,
  loot: LOOT_FORMAT,
  errands: ERRANDS_FORMAT,
};
