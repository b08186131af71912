/** What is wrong with sheets that the game can still be played with. `check` counts these as faults; the page warns. */
import { findLooseEnds } from './check-cellar.ts';
import { findLooseThreads } from './check-hearth.ts';
import { findEndlessCharms, findEndlessYields } from './endless.ts';
import type { Fault } from './faults.ts';
import { findFaultyLevels } from './levels.ts';
import { findMissingArt } from './missing-art.ts';
import { findPowerOutliers } from './power.ts';
import { findUnreachable } from './reach.ts';
import type { Sheets } from './sheet-list.ts';
import { findUnmeetableOrders } from './unmeetable.ts';

/** Quick enough for every reload. */
export const glanceOver = (sheets: Sheets): Fault[] => [
  ...findMissingArt(sheets),
  ...findUnreachable(sheets),
  ...findLooseThreads(sheets),
  ...findLooseEnds(sheets),
];

/** With the checks that brew, which take a second or so. */
export function review(sheets: Sheets): Fault[] {
  return [
    ...glanceOver(sheets),
    ...findUnmeetableOrders(sheets),
    ...findEndlessYields(sheets.ingredients, sheets.potions),
    ...findPowerOutliers(sheets.ingredients),
    ...findEndlessCharms(sheets.charms),
    ...findFaultyLevels(sheets.talismans),
  ];
}
