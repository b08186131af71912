/** What is wrong with sheets that the game can still be played with. `check` counts these as faults; the page warns. */
import { findFaultyLevels } from '#src/desk/sheets/check.ts';
import { checkBriefs, findEndlessTwists, findUnmeetableRounds } from '#src/festivals/sheets/check.ts';
import { findEndlessYields } from '#src/ingredients/sheets/endless.ts';
import { findPowerOutliers } from '#src/ingredients/sheets/power.ts';
import { checkKits } from '#src/market/sheets/check.ts';
import { findUnmeetableOrders } from '#src/orders/sheets/unmeetable.ts';
import { checkStory } from '#src/story/sheets/check.ts';
import type { Fault } from './faults.ts';
import { findMissingArt } from './missing-art.ts';
import { findUnreachable } from './reach.ts';
import type { Sheets } from './sheet-list.ts';

/** Quick enough for every reload. */
export const glanceOver = (sheets: Sheets): Fault[] => [
  ...findMissingArt(sheets),
  ...findUnreachable(sheets),
  ...checkBriefs(sheets),
  ...checkStory(sheets),
  ...checkKits(sheets),
];

/** With the checks that brew, which take a second or so. */
export function review(sheets: Sheets): Fault[] {
  return [
    ...glanceOver(sheets),
    ...findUnmeetableOrders(sheets),
    ...findEndlessYields(sheets.ingredients, sheets.potions, sheets.charms),
    ...findPowerOutliers(sheets.ingredients),
    ...findEndlessTwists(sheets),
    ...findUnmeetableRounds(sheets),
    ...findFaultyLevels(sheets.talismans),
  ];
}
