/** The whole tick, in order. The renderer follows it once a frame, with a list of its own. */
import { loadedCellar } from '#cellar';
import type { Content } from '#components/core/content.ts';
import { detach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { createNewGame } from '#prefabs/new-game.ts';
import { rebuildContents, runTriggers } from '#systems/brewing/run-triggers.ts';
import { steepOvernight } from '#systems/brewing/steep-overnight.ts';
import { writeBook } from '#systems/brewing/write-book.ts';
import { grantStatusesOfBuildings } from '#systems/buildings/build.ts';
import { restockOvernight } from '#systems/buildings/restock-overnight.ts';
import { ripenOnOpening } from '#systems/buildings/ripen-on-opening.ts';
import { advanceCalendar } from '#systems/calendar/advance-calendar.ts';
import { beginRun } from '#systems/cellar/begin-run.ts';
import { isDelving, isFighting } from '#systems/cellar/queries.ts';
import { sendForager } from '#systems/cellar/send-forager.ts';
import { postCharmOrders } from '#systems/charms/post-charm-orders.ts';
import { radiateCharms } from '#systems/charms/radiate-charms.ts';
import { freeDespawned } from '#systems/core/free-despawned.ts';
import { admitCustomers } from '#systems/customers/admit-customers.ts';
import { advanceCustomers } from '#systems/customers/advance-customers.ts';
import { answerCues } from '#systems/customers/answer-cues.ts';
import { expectVisitors } from '#systems/customers/expect-visitors.ts';
import { rememberSales } from '#systems/customers/remember-sales.ts';
import { testPatience } from '#systems/customers/test-patience.ts';
import { walk } from '#systems/customers/walk.ts';
import { drawStrokes } from '#systems/desk/draw-strokes.ts';
import { rebuildDrawing } from '#systems/desk/tablet.ts';
import { flowEnergy } from '#systems/hearth/flow-energy.ts';
import { powerStations } from '#systems/hearth/power-stations.ts';
import { settleHearth } from '#systems/hearth/settle-hearth.ts';
import { rebuildAllEnergy } from '#systems/hearth/towers.ts';
import { wakeHearth } from '#systems/hearth/wake-hearth.ts';
import { resolveCommand } from '#systems/old/resolve-command.ts';
import { quoteOrders } from '#systems/orders/quote-orders.ts';
import { ageShelf } from '#systems/shelf/age-shelf.ts';
import { rebuildAllStats } from '#systems/statuses/rebuild-stats.ts';
import { refreshZones } from '#systems/statuses/refresh-zones.ts';
import { tickStatuses } from '#systems/statuses/tick-statuses.ts';
import { deliverCrates } from '#systems/supplier/deliver-crates.ts';
import { stockSingles } from '#systems/supplier/stock-singles.ts';
import { redeemTokens } from '#systems/trade/redeem-tokens.ts';
import { settleTransactions } from '#systems/trade/settle-transactions.ts';
import { stoppedSystems } from '#systems/workbench/queries.ts';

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
