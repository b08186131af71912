/** The whole tick, in order. The renderer follows it once a frame, with a list of its own. */
import type { Content } from '#components/data/content.ts';
import type { World } from '#components/world.ts';
import { createNewGame } from '#prefabs/new-game.ts';
import { writeBook } from '#sim/book/write-book.ts';
import { rebuildContents, runTriggers } from '#sim/brewing/run-triggers.ts';
import { steepOvernight } from '#sim/brewing/steep-overnight.ts';
import { freeDespawned } from '#sim/cleanup/free-despawned.ts';
import { resolveCommand } from '#sim/commands/resolve-command.ts';
import { admitCustomers } from '#sim/customers/admit-customers.ts';
import { advanceCustomers } from '#sim/customers/advance-customers.ts';
import { answerCues } from '#sim/customers/answer-cues.ts';
import { testPatience } from '#sim/customers/test-patience.ts';
import { walk } from '#sim/customers/walk.ts';
import { advanceCalendar } from '#sim/day/advance-calendar.ts';
import { deliverCrates } from '#sim/economy/deliver-crates.ts';
import { redeemTokens } from '#sim/economy/redeem-tokens.ts';
import { restockOvernight } from '#sim/economy/restock-overnight.ts';
import { settleTransactions } from '#sim/economy/settle-transactions.ts';
import { stockSingles } from '#sim/economy/stock-singles.ts';
import { rememberSales } from '#sim/regulars/remember-sales.ts';
import { ageShelf } from '#sim/shelf/age-shelf.ts';
import { refreshZones } from '#sim/status/refresh-zones.ts';
import { rebuildAllStats, tickStatuses } from '#sim/status/tick-statuses.ts';

export type System = (world: World) => void;

export const SCHEDULE: readonly System[] = [
  // First, so that the rest of the tick answers what the command attached.
  resolveCommand,

  // Transactions. Tokens are redeemed at once, so none is ever saved.
  settleTransactions,
  redeemTokens,
  stockSingles,

  // The night, if it passes in this tick. Crates come last, to make up for what has spoiled.
  restockOvernight,
  steepOvernight,
  ageShelf,
  deliverCrates,

  // Effect triggers. Before statuses, so that the smoke of a fire is felt in the same tick.
  runTriggers,

  // Status ticking. Zones first, so that an aura is refreshed before it can run out.
  refreshZones,
  tickStatuses,

  // Customer AI. After statuses, so that decisions see this tick's moods and speeds.
  answerCues,
  testPatience,
  admitCustomers,
  advanceCustomers,
  walk,

  // Memory. After the AI, whose sale of this tick is settled and gone early in the next.
  rememberSales,
  writeBook,

  // Last, because it takes off the NewDay that the systems above answer.
  advanceCalendar,
  freeDespawned,
];

/** Advances the world by one fixed step. Afterwards `world.events` holds what happened in it. */
export function runTick(world: World): void {
  world.events = [];
  for (const system of SCHEDULE) system(world);
}

/** Completes a world that has only its saved components: a new game, a loaded one, or a test's fixture. */
export function rebuildDerived(world: World): World {
  rebuildAllStats(world);
  rebuildContents(world);
  freeDespawned(world);
  return world;
}

export const startGame = (content: Content, seed: string): World => rebuildDerived(createNewGame(content, seed));
