/** What others may use of `brewing`. */
export { BREWING_COMMANDS } from './commands.ts';
export { charmDef, charmsOver, hungCharms, mutedIn, potCharms, powerOf } from './hung-charm-queries.ts';
export {
  bareCapacityOf,
  barePotOf,
  capacityOf,
  cauldronOf,
  holdsSteeping,
  isOnCounter,
  mixOf,
  onCounter,
  outcomeOf,
  pouredHere,
  rackOf,
  recipeAfter,
  recipeIn,
  recipeToggling,
  steepingGainOf,
  twistOf,
  unlockedTypes,
  withinReach,
} from './queries.ts';
export { onRack } from './refusals.ts';
export { emptyCauldron, rebuildContents, refreshPots, runTriggers } from './run-triggers.ts';
export { steepOvernight } from './steep-overnight.ts';
export { BREWING } from './tuning.ts';
export { validateCauldron, validateCauldronInUse } from './validate.ts';
export { writeBook } from './write-book.ts';
