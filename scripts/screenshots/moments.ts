/** The moments that the pictures show. The bots play to each, so every picture is of a real game. */
import { toTicks } from '#components/data/time.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { cauldronOf, mixOf, withinReach } from '#queries/brewing.ts';
import { delverOf, isDelving } from '#queries/cellar.ts';
import { customersInShop, visitsToCome } from '#queries/customers.ts';
import { isHearthAwake } from '#queries/hearth.ts';
import { dayOf, shopOf } from '#queries/shop.ts';
import { runTick, startGame } from '#schedule';
import { consult } from '#src/bots/bot.ts';
import { expert } from '#src/bots/expert.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { playRun, shopAtLift } from '#tests/fixtures/cellar.ts';

const SEEDS = 40;
const SHOP_DAYS = { first: 4, last: 6 };
const CARDS = 7;
const CROWD = 3;
const GATHERING_TICKS = toTicks(12);
const HEARTH_DAY = 12;
const FOES = 3;
const FOE_DISTANCE = 4.5;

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

export function tendedHearth(): string {
  const isTended = (world: World) => isHearthAwake(world) && world.components.Hearth.isTended[shopOf(world)];
  return writeSave(playUntil(HEARTH_DAY, (world) => dayOf(world) === HEARTH_DAY && isTended(world)));
}

function isSurrounded(world: World): boolean {
  const { Creature, Position } = world.components;
  const keeper = delverOf(world);
  if (keeper === undefined) return false;
  const near = each(world, Creature).filter(
    (foe) => Math.hypot(Position.x[foe] - Position.x[keeper], Position.z[foe] - Position.z[keeper]) < FOE_DISTANCE,
  );
  return near.length >= FOES;
}

/** The tick before a pot shatters in the thick of a fight. */
export function fightAmongPots(): string {
  for (let seed = 0; seed < SEEDS; seed++) {
    const world = shopAtLift(`picture ${seed}`);
    let found: string | undefined;
    const tick = () => {
      const before = !found && isDelving(world) && isSurrounded(world) ? writeSave(world) : undefined;
      const isUnprompted = world.commands.length === 0;
      runTick(world);
      if (isUnprompted && world.events.some(({ type }: { type: string }) => type === 'potShattered')) found ??= before;
    };
    playRun(world, { deepest: 3, tick });
    if (found) return found;
  }
  throw new Error(`None of ${SEEDS} runs broke a pot in a fight.`);
}
