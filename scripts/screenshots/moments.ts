/** The moments that the pictures show. The bots play to each, so every picture is of a real game. */
import type { Point } from '#components/core/layout.ts';
import { toTicks, CAMPAIGN_DAYS } from '#components/core/time.ts';
import { each, read } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { runTick, startGame } from '#schedule';
import { consult } from '#src/bots/bot.ts';
import { expert } from '#src/bots/expert.ts';
import { botNamed } from '#src/bots/roster.ts';
import { delve } from '#src/cellar/bot/delving.ts';
import { descending } from '#src/cellar/bot/errands.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { cauldronOf, mixOf, withinReach } from '#systems/brewing/queries.ts';
import { isDelving, keeperOf } from '#systems/cellar/queries.ts';
import { CELLAR } from '#systems/cellar/tuning.ts';
import { isOnStage } from '#systems/core/index.ts';
import { dayOf } from '#systems/core/queries.ts';
import { distance } from '#systems/core/rules/distance.ts';
import { customersInShop, visitsToCome } from '#systems/customers/queries.ts';
import { hearthOf, isHearthAwake } from '#systems/hearth/queries.ts';

const SEEDS = 40;
const SHOP_DAYS = { first: 4, last: 6 };
const CARDS = 7;
const CROWD = 3;
const GATHERING_TICKS = toTicks(12);
const CHARMS_IN_CHAIN = 4;
const HEARTH_DAY = 9;
const DEEPEST = 3;
const SPELL_POTIONS = ['tonic', 'courage', 'love'];
const SPELL_POTENCY = 16;
const FOES = 2;
const FOE_DISTANCE = 4.5;
/** Ticks: after those that a loaded game runs in the dark, and within one blow. */
const LEAD = { least: 4, most: 8 };
const POTS = 2;
const POT_DISTANCE = 2.5;

const content = loadContentFromDisk();

function playUntil(lastDay: number, isThere: (world: World) => boolean): World {
  for (let seed = 0; seed < SEEDS; seed++) {
    const world = startGame(content, `picture ${seed}`);
    while (dayOf(world) <= lastDay && !isThere(world)) {
      consult(expert, world);
      runTick(world);
    }
    if (isThere(world)) return world;
  }
  throw new Error(`None of ${SEEDS} games came to a moment worth a picture.`);
}

/** Late in a day, with a potion under way and a hand that fans out. */
function isBrewingLate(world: World): boolean {
  const isLate = dayOf(world) >= SHOP_DAYS.first && visitsToCome(world) <= 1;
  const isWaiting = customersInShop(world).some((customer) => world.components.Customer.state[customer] === 'waiting');
  const isBrewing = mixOf(world, cauldronOf(world)).ingredients.length > 0;
  return isLate && isWaiting && isBrewing && new Set(withinReach(world)).size === CARDS;
}

export function busyCounter(): string {
  const world = playUntil(SHOP_DAYS.last, isBrewingLate);
  while (mixOf(world, cauldronOf(world)).ingredients.length > 1) {
    world.commands.push({ type: 'undo' });
    runTick(world);
  }
  for (let visit = 0; visit < CROWD; visit++) {
    if (customersInShop(world).length < CROWD) world.commands.push({ type: 'spawnCustomer' });
    for (let tick = 0; tick < GATHERING_TICKS; tick++) runTick(world);
  }
  return writeSave(world);
}

/** A late pot, just before the Brew that sets off most of its charms. */
export function beforeChain(): string {
  const bot = botNamed('expert', 'prism');
  for (let seed = 0; seed < SEEDS; seed++) {
    const world = startGame(content, `picture ${seed}`);
    while (dayOf(world) < CAMPAIGN_DAYS) {
      consult(bot, world);
      const save = world.commands.at(0)?.type === 'brew' && !isOnStage(world) ? writeSave(world) : null;
      runTick(world);
      const lines = world.events.flatMap((event) => (event.type === 'bottled' ? event.trace : []));
      const hooks = lines.flatMap(({ ingredient, change }) => (change.potency ? (ingredient.hook ?? []) : []));
      if (save && new Set(hooks).size >= CHARMS_IN_CHAIN) return save;
    }
  }
  throw new Error(`None of ${SEEDS} games set off a chain.`);
}

export function tendedHearth(): string {
  const isTended = (world: World) => isHearthAwake(world) && world.components.Hearth.isTended[hearthOf(world)];
  return writeSave(playUntil(HEARTH_DAY, (world) => dayOf(world) === HEARTH_DAY && isTended(world)));
}

function countNear(world: World, places: readonly Point[], metres: number): number {
  const keeper = keeperOf(world);
  if (keeper === undefined) return 0;
  return places.filter((place) => distance(place, read(world.components.Position, keeper)) < metres).length;
}

function isSwingingAmongFoes(world: World): boolean {
  const { Attack, Creature, Keeper, Position } = world.components;
  const foes = each(world, Creature).map((foe) => read(Position, foe));
  return each(world, Keeper, Attack).length > 0 && countNear(world, foes, FOE_DISTANCE) >= FOES;
}

/** An evening at the lift, with three potions on the rack. */
function readyToDescend(seed: string): World {
  const world = startGame(content, seed);
  world.commands.push({ type: 'skipToDay', day: CELLAR.cellarDay.value }, { type: 'openShop' }, { type: 'closeShop' });
  for (const item of SPELL_POTIONS) world.commands.push({ type: 'grant', kind: 'potion', item, amount: SPELL_POTENCY });
  while (world.commands.length > 0) runTick(world);
  return world;
}

/** The start of a blow that will shatter pots in the thick of a fight, and the ticks until it does. */
export function fightAmongPots(): { save: string; ticksToGo: number } {
  for (let seed = 0; seed < SEEDS; seed++) {
    const world = readyToDescend(`picture ${seed}`);
    world.commands.push(descending(world));
    runTick(world);
    let swing: { save: string; ticksToGo: number } | undefined;
    while (isDelving(world)) {
      consult(() => delve(world, DEEPEST), world);
      if (!isSwingingAmongFoes(world)) swing = undefined;
      else swing = swing ? { ...swing, ticksToGo: swing.ticksToGo + 1 } : { save: writeSave(world), ticksToGo: 1 };
      runTick(world);
      const shattered = world.events.flatMap((event) => (event.type === 'potShattered' ? [event.at] : []));
      const isInTime = swing && swing.ticksToGo >= LEAD.least && swing.ticksToGo <= LEAD.most;
      if (swing && isInTime && countNear(world, shattered, POT_DISTANCE) >= POTS) return swing;
    }
  }
  throw new Error(`None of ${SEEDS} runs broke a pot in a fight.`);
}
