/** What others may use of `cellar`. */
export { beginRun } from './begin-run.ts';
export { CELLAR_COMMANDS } from './commands.ts';
export { endRun } from './end-run.ts';
export { askedByErrands, heldFor, openErrands } from './errand-queries.ts';
export { attackOf, creatureDef, discOf, foesOf, isStanding, speedUnderLoad, terrainOf } from './fighter-queries.ts';
export {
  floorOf,
  isAtLift,
  isCellarOpen,
  isDelving,
  isFighting,
  isForaged,
  isLiftLocked,
  keeperOf,
  prayersAt,
  recordOf,
  runOf,
  usableNear,
} from './queries.ts';
export { redeemErrands } from './redeem-errands.ts';
export { startRides } from './ride.ts';
export { sendForager } from './send-forager.ts';
export { manaCostOf, skillOfSpell, spellOfPotion } from './spell-queries.ts';
export { weighDown } from './stacks.ts';
export { CELLAR, FIGHTING } from './tuning.ts';
export { validateCellar, validateRunAgainstSheets } from './validate.ts';
export { carriedCasket, charmsBelow, charmsInCasket, daysUntilCaskets } from './casket-queries.ts';
