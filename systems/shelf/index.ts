/** What others may use of `shelf`. */
export { ageShelf } from './age-shelf.ts';
export { isRareFind, morningStock, nightOnTheShelf, nightsLeft, shelfSpaceOf } from './queries.ts';
export { SHELF } from './tuning.ts';
