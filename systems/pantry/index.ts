/** What others may use of `pantry`. */
export { PANTRY_COMMANDS } from './commands.ts';
export { fillCounter, setOutFirst } from './fill-counter.ts';
export {
  counterOf,
  counterPlacesOf,
  counterWith,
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
