/** What others may use of `pantry`. */
export { PANTRY_COMMANDS } from './commands.ts';
export { chooseCounterAfresh, fillCounter } from './fill-counter.ts';
export { PANTRY } from './tuning.ts';
