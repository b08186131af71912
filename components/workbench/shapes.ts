/** The tables behind the panel's commands. */
import type { Command } from '#systems/commands.ts';

/** What opens on a certain day, and can be opened sooner. The code that gates a part asks `hasOpened`. */
export const PARTS = {
  ingredients: 'The supplier’s whole range',
  potionTypes: 'Every potion type',
  offers: 'Every offer and upgrade',
  wishes: 'Every wish',
  desk: 'The talisman desk',
  hearth: 'The hearth',
  cellar: 'The cellar',
} as const;
export type Part = keyof typeof PARTS;

/** Systems that cannot be switched off, and why. */
export const ESSENTIAL_SYSTEMS: ReadonlyMap<string, string> = new Map([
  ['resolveCommand', 'nothing could switch it on again'],
  ['rebuildEdited', 'an edit would leave stats and mixes out of date'],
  ['redeemTokens', 'a token that is not redeemed cannot be saved'],
  ['flowEnergy', 'new towers would have no flow to show'],
  ['advanceCalendar', 'recordings count its ticks'],
  ['freeDespawned', 'ids would run out'],
]);

/** Commands that only leave a note for a system. While it is off they are refused, or the note would go stale. */
export const COMMANDS_ANSWERED_BY: ReadonlyMap<string, readonly Command['type'][]> = new Map([
  ['runTriggers', ['add', 'stir', 'stirWell', 'fire', 'brew', 'undo', 'redo', 'pour', 'hangCharm', 'takeDownCharm']],
  ['drawStrokes', ['stroke', 'undoStroke', 'redoStroke', 'restartFigure']],
  ['answerCues', ['greet', 'accept', 'decline', 'serve']],
  ['settleTransactions', ['buy', 'serve']],
  ['beginRun', ['descend', 'jumpToDepth']],
]);

/** Each of these marks the save as tuned. */
export const WORKBENCH_COMMANDS: readonly Command['type'][] = [
  'tune',
  'grantCoins',
  'grant',
  'applyStatus',
  'setBond',
  'unlock',
  'spawnCustomer',
  'skipToDay',
  'jumpToDepth',
  'edit',
  'switchSystem',
  'markTuned',
];

/** The most ingredients in one grant. Each is an entity. */
export const LARGEST_GRANT = 100;
