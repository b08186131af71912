/** What others may use of `pantry`. */
export { PANTRY_COMMANDS } from './commands.ts';
export { chooseCounterAfresh, fillCounter } from './fill-counter.ts';
export {
  counterOf,
  counterPlacesOf,
  inPantry,
  inPots,
  isCounterFull,
  isCounterLocked,
  kindsOf,
  kindToMakeWay,
  ordersForToday,
  unpackedStock,
} from './queries.ts';
export { PANTRY } from './tuning.ts';
