/** What others may use of `shelf`. */
export { ageShelf } from './age-shelf.ts';
export { isRareFind, nightOnTheShelf, nightsLeft, shelfSpaceOf } from './queries.ts';
export { SHELF } from './tuning.ts';
