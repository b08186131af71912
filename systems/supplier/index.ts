/** What others may use of `supplier`. */
export { SUPPLIER_COMMANDS } from './commands.ts';
export { deliverCrates } from './deliver-crates.ts';
export { packCrate, packCrates } from './pack-crates.ts';
export { isInk, offersOf } from './queries.ts';
export { stockSingles } from './stock-singles.ts';
export { DELIVERIES } from './tuning.ts';
