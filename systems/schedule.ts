/** The whole tick, in order. The renderer follows it once a frame, with a list of its own. */
import { loadedCellar } from '#cellar';
import type { Content } from '#components/core/content.ts';
import { takeAll } from '#components/entities.ts';
import type { WeekChoice } from '#components/market/rows.ts';
import type { World } from '#components/world.ts';
import { createNewGame } from '#prefabs/new-game.ts';
import { rebuildContents, runTriggers, steepOvernight, writeBook } from '#systems/brewing/index.ts';
import {
  grantStatusesOfBuildings,
  redeemBuildings,
  restockOvernight,
  ripenOnOpening,
} from '#systems/buildings/index.ts';
import { advanceCalendar, turnSign } from '#systems/calendar/index.ts';
import { beginRun, isDelving, isFighting, redeemErrands, sendForager, startRides } from '#systems/cellar/index.ts';
import {
  awardCharms,
  dealDrafts,
  growCharms,
  hangCharms,
  postCharmOrders,
  radiateCharms,
  redeemBoughtCharms,
  redeemCharms,
  redeemCharmSales,
  stockCharms,
  welcomeCharms,
} from '#systems/charms/index.ts';
import { freeDespawned, stoppedSystems } from '#systems/core/index.ts';
import {
  admitCustomers,
  advanceCustomers,
  answerCues,
  expectVisitors,
  postOrders,
  redeemRefunds,
  redeemRounds,
  redeemSales,
  rememberSales,
  testPatience,
  walk,
} from '#systems/customers/index.ts';
import { drawStrokes, layOutFigures, rebuildDrawing } from '#systems/desk/index.ts';
import { judgePotions, redeemPrizes, runContest } from '#systems/festivals/index.ts';
import {
  chargeHook,
  chooseSweetheart,
  flowEnergy,
  layOutMantel,
  learnSkills,
  noteCharges,
  playRemedies,
  powerStations,
  rebuildAllEnergy,
  settleHearth,
  wakeHearth,
} from '#systems/hearth/index.ts';
import { redeemIngredients, unpackCrates } from '#systems/ingredients/index.ts';
import { closeMarketDay, createMarketWeek, noteBestPotion } from '#systems/market/index.ts';
import { holdTips, markOrders, quoteOrders } from '#systems/orders/index.ts';
import { fillCounter } from '#systems/pantry/index.ts';
import { ageShelf } from '#systems/shelf/index.ts';
import { rebuildAllStats, refreshZones, tickStatuses } from '#systems/statuses/index.ts';
import { callScenes, endScenes, lineUpScenes } from '#systems/story/index.ts';
import { deliverCrates, packCrates, stockSingles } from '#systems/supplier/index.ts';
import { redeemResources, settleTransactions } from '#systems/trade/index.ts';
import { resolveCommand } from './commands.ts';

type System = (world: World) => void;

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

  // The intents that no other system has to come before. Crates are unpacked, and a contest is ended, before the sign is turned.
  unpackCrates,
  runContest,
  turnSign,
  layOutFigures,
  layOutMantel,
  playRemedies,
  learnSkills,
  chooseSweetheart,
  startRides,
  endScenes,

  // Before the sale is settled, while the buyer still has the bottle and the bill.
  growCharms,

  // Transactions. Tokens are redeemed at once, so none is ever saved.
  settleTransactions,
  redeemResources,
  redeemIngredients,
  redeemBuildings,
  redeemRounds,
  redeemSales,
  redeemRefunds,
  redeemCharms,
  redeemBoughtCharms,
  redeemCharmSales,
  redeemErrands,
  redeemPrizes,
  stockSingles,

  // The night, if it passes in this tick. Crates come last, to make up for what has spoiled.
  restockOvernight,
  steepOvernight,
  ageShelf,
  postCharmOrders,
  sendForager,
  deliverCrates,

  // The opening, if it happens in this tick. The hearth is settled first, since it bears on the others.
  settleHearth,
  chargeHook,
  ripenOnOpening,
  expectVisitors,

  // After the day's last sale, and before the draft and the board, which follow the new rank.
  closeMarketDay,

  // Charms. After all that brings one, and before the pots are derived from the hooks.
  awardCharms,
  welcomeCharms,
  hangCharms,
  dealDrafts,
  stockCharms,

  // Effect triggers. Before statuses, so that the smoke of a fired potion is felt in the same tick.
  runTriggers,
  noteBestPotion,
  judgePotions,
  holdTips,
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
  testPatience,
  admitCustomers,
  advanceCustomers,
  walk,

  // The evening's plans. After the AI, which has sent the day's last customers off; crates are packed for the board.
  postOrders,
  packCrates,
  // After every system that places an order.
  markOrders,
  quoteOrders,
  // Memory. After the AI, whose sale of this tick is settled and gone early in the next.
  rememberSales,
  writeBook,
  callScenes,

  // After the cellar's systems, so that they have until the next tick to be loaded.
  beginRun,

  // Late, because it takes off the NewDay, the Opening and the Closing that the systems above answer.
  advanceCalendar,

  // After all that brings goods, takes orders or turns the day, so that the next command finds the right hand.
  fillCounter,

  // The hearth. After the calendar, so that a morning has its cards before anyone can act on it.
  wakeHearth,
  flowEnergy,
  powerStations,
  noteCharges,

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
  if (takeAll(world, world.components.Edited).length > 0) rebuildDerived(world);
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
  lineUpScenes(world, 1, 'morning');
  return rebuildDerived(world);
}

export function startMarketWeek(content: Content, choice: WeekChoice): World {
  const world = createMarketWeek(content, choice);
  grantStatusesOfBuildings(world);
  return rebuildDerived(world);
}
