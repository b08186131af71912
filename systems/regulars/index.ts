/** What others may use of `regulars`. */
export { changeBond, giveGift, meet } from './bonds.ts';
export { customerDef, nextQuestPart, questOf, regularOf, type Standing, standingOf } from './queries.ts';
export { REGULARS } from './tuning.ts';
