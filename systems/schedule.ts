/** The whole tick, in order. The renderer follows it once a frame, with a list of its own. */
import { grantStatusesOfBuildings } from '#actions/build.ts';
import { rebuildAllStats } from '#actions/stats.ts';
import { rebuildDrawing } from '#actions/tablet.ts';
import { rebuildAllEnergy } from '#actions/towers.ts';
import { loadedCellar } from '#cellar';
import type { Content } from '#components/data/content.ts';
import { detach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { createNewGame } from '#prefabs/new-game.ts';
import { isDelving, isFighting } from '#queries/cellar.ts';
import { stoppedSystems } from '#queries/workbench.ts';
import { writeBook } from '#sim/book/write-book.ts';
import { rebuildContents, runTriggers } from '#sim/brewing/run-triggers.ts';
import { steepOvernight } from '#sim/brewing/steep-overnight.ts';
import { freeDespawned } from '#sim/cleanup/free-despawned.ts';
import { resolveCommand } from '#sim/commands/resolve-command.ts';
import { admitCustomers } from '#sim/customers/admit-customers.ts';
import { advanceCustomers } from '#sim/customers/advance-customers.ts';
import { answerCues } from '#sim/customers/answer-cues.ts';
import { expectVisitors } from '#sim/customers/expect-visitors.ts';
import { quoteOrders } from '#sim/customers/quote-orders.ts';
import { testPatience } from '#sim/customers/test-patience.ts';
import { walk } from '#sim/customers/walk.ts';
import { advanceCalendar } from '#sim/day/advance-calendar.ts';
import { drawStrokes } from '#sim/desk/draw-strokes.ts';
import { postCharmOrders } from '#sim/desk/post-charm-orders.ts';
import { radiateCharms } from '#sim/desk/radiate-charms.ts';
import { deliverCrates } from '#sim/economy/deliver-crates.ts';
import { redeemTokens } from '#sim/economy/redeem-tokens.ts';
import { restockOvernight } from '#sim/economy/restock-overnight.ts';
import { ripenOnOpening } from '#sim/economy/ripen-on-opening.ts';
import { sendForager } from '#sim/economy/send-forager.ts';
import { settleTransactions } from '#sim/economy/settle-transactions.ts';
import { stockSingles } from '#sim/economy/stock-singles.ts';
import { flowEnergy } from '#sim/hearth/flow-energy.ts';
import { powerStations } from '#sim/hearth/power-stations.ts';
import { settleHearth } from '#sim/hearth/settle-hearth.ts';
import { wakeHearth } from '#sim/hearth/wake-hearth.ts';
import { beginRun } from '#sim/lift/begin-run.ts';
import { rememberSales } from '#sim/regulars/remember-sales.ts';
import { ageShelf } from '#sim/shelf/age-shelf.ts';
import { refreshZones } from '#sim/status/refresh-zones.ts';
import { tickStatuses } from '#sim/status/tick-statuses.ts';

export type System = (world: World) => void;

type CellarSystem = keyof NonNullable<ReturnType<typeof loadedCellar>>;

/** Stands for some of the cellar's systems, which the page loads late, and runs them only while `isDue`. */
function cellar(isDue: (world: World) => boolean, names: readonly CellarSystem[]): Record<string, System> {
  const standIn = (name: CellarSystem) => (world: World) => {
    if (!isDue(world)) return;
    const systems = loadedCellar();
    if (!systems) throw new Error('A run was ticked before the cellar was loaded.');
    systems[name](world);
  };
  return Object.fromEntries(names.map((name) => [name, standIn(name)]));
}

/** False while a run waits for `loadCellar`. */
export const canTick = (world: World): boolean => loadedCellar() !== null || !isDelving(world);

/** By name, so that the panel can time and switch each in a minified build too. */
export const SCHEDULE: Readonly<Record<string, System>> = {
  // First, so that the rest of the tick answers what the command attached.
  resolveCommand,
  rebuildEdited,

  // Transactions. Tokens are redeemed at once, so none is ever saved.
  settleTransactions,
  redeemTokens,
  stockSingles,

  // The night, if it passes in this tick. Crates come last, to make up for what has spoiled.
  restockOvernight,
  steepOvernight,
  ageShelf,
  postCharmOrders,
  sendForager,
  deliverCrates,

  // The opening, if it happens in this tick. The hearth is settled first, since it bears on the other two.
  settleHearth,
  ripenOnOpening,
  expectVisitors,

  // Effect triggers. Before statuses, so that the smoke of a fired potion is felt in the same tick.
  runTriggers,
  drawStrokes,

  // The cellar. Before statuses, so that a wound is felt in the tick of its blow.
  ...cellar(isDelving, ['rememberPlaces', 'countHitStop', 'rideLift']),
  // The fight, which stands still during a ride or a hit-stop. All move before any blow is measured.
  ...cellar(isFighting, [
    'recover',
    'steerCreatures',
    'actOnIntents',
    'moveBodies',
    'jostle',
    'bumpPots',
    'fallIntoPits',
    'gatherLoot',
    'springTraps',
    'flyProjectiles',
    'advanceAttacks',
    'boardLift',
  ]),

  // Status ticking. Zones and charms first, so that an aura is refreshed before it can run out.
  refreshZones,
  radiateCharms,
  tickStatuses,

  // What this tick's wounds lead to.
  ...cellar(isDelving, ['changePhases', 'faint']),

  // Customer AI. After statuses, so that decisions see this tick's moods and speeds.
  answerCues,
  quoteOrders,
  testPatience,
  admitCustomers,
  advanceCustomers,
  walk,

  // Memory. After the AI, whose sale of this tick is settled and gone early in the next.
  rememberSales,
  writeBook,

  // After the cellar's systems, so that they have until the next tick to be loaded.
  beginRun,

  // Late, because it takes off the NewDay and the Opening that the systems above answer.
  advanceCalendar,

  // The hearth. After the calendar, so that a morning has its cards before anyone can act on it.
  wakeHearth,
  flowEnergy,
  powerStations,

  freeDespawned,
};

const SYSTEMS = Object.entries(SCHEDULE);

/** Advances the world by one fixed step. Afterwards `world.events` holds what happened in it. */
export function runTick(world: World): void {
  world.events = [];
  for (const [name, system] of SYSTEMS) {
    if (stoppedSystems(world).includes(name)) continue;
    if (world.stopwatch) world.stopwatch(name, () => system(world));
    else system(world);
  }
}

/** Here, because it spans features: an edit by hand may have changed whatever derived components follow from. */
function rebuildEdited(world: World): void {
  const { Edited } = world.components;
  for (const shop of each(world, Edited)) {
    detach(world, shop, Edited);
    rebuildDerived(world);
  }
}

/** Completes a world that has only its saved components: a new game, a loaded one, or a test's fixture. */
export function rebuildDerived(world: World): World {
  rebuildAllStats(world);
  rebuildContents(world);
  rebuildDrawing(world);
  rebuildAllEnergy(world);
  flowEnergy(world);
  powerStations(world);
  freeDespawned(world);
  return world;
}

export function startGame(content: Content, seed: string): World {
  const world = createNewGame(content, seed);
  grantStatusesOfBuildings(world);
  return rebuildDerived(world);
}
