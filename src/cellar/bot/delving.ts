/** Plays a run through the player's commands: it clears each floor of creatures, pots and loot, and prays on the way. */
import type { Room } from '#components/cellar/floor-plan.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { toTicks } from '#components/core/time.ts';
import { each, has, only, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import {
  carriedCasket,
  foesOf,
  isAtLift,
  isFighting,
  isLiftLocked,
  isStanding,
  usableNear,
} from '#systems/cellar/index.ts';
import { headingTo, ZERO } from '#systems/cellar/rules/index.ts';
import type { Command } from '#systems/commands.ts';
import { positionOf, tickOf } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';
import { vitalityShare } from '#systems/statuses/index.ts';
import { attack, dodge } from './fighting.ts';
import { type Control, control, wayTo } from './steering.ts';

/** It looks only every few ticks, as a person would. */
const REACTION_TICKS = 3;
/** Metres within which a creature is dealt with first. */
const NEARBY = 8;
/** A share of the keeper's vitality. */
const BADLY_HURT = 0.4;
const UNDERFOOT = 0.85;
/** After this long below it heads home, so that no run can hold up a campaign. */
const PATIENCE_TICKS = toTicks(900);
/** Tilts that differ by no more than this are not worth a command. */
const SAME_TILT = 0.15;

/**
 * It leaves once it has cleared the floor of depth `deepest`; with 0, by the nearest way out. In a hurry it takes only
 * what is worth a detour.
 */
export function delve(world: World, deepest = Infinity, isHurried = false): Command | null {
  const { Keeper, Run, Floor } = world.components;
  const keeper = only(world, Keeper);
  if (!isFighting(world) || !isStanding(world, keeper) || tickOf(world) % REACTION_TICKS !== 0) return null;
  const run = only(world, Run);
  const goal = Run.ticks[run] < PATIENCE_TICKS ? deepest : 0;
  const isLastFloor = Run.depth[run] >= goal;
  const task = nextTask(world, keeper, () => (goal === 0 ? [] : chores(world, keeper, isHurried)));
  if (task === undefined && isLastFloor && isAtLift(world)) return { type: 'leaveCellar' };

  const floor = only(world, Floor);
  const gapTo = (place: Point) => distance(positionOf(world, keeper), place);
  const isOnward = !isLastFloor || gapTo(Floor.lift[floor]) < Math.min(NEARBY, gapTo(Floor.start[floor]));
  const lift = isOnward && !isLiftLocked(world) ? Floor.lift[floor] : Floor.start[floor];
  const wanted =
    dodge(world, keeper) ?? (task === undefined ? control(wayTo(world, keeper, lift)) : see(world, keeper, task));
  return isNews(world, keeper, wanted) ? wanted : null;
}

function isNews(world: World, keeper: Entity, { act, moveX, moveZ }: Control): boolean {
  const { Intent } = world.components;
  const move = headingTo(ZERO, { x: moveX, z: moveZ });
  return (act !== 'none' && act !== Intent.act[keeper]) || distance(move, Intent.move[keeper]) > SAME_TILT;
}

function chores(world: World, keeper: Entity, isHurried: boolean): Entity[] {
  const { Pot, Loot, Shrine, WeaponStand, Keeper, Creature, Guardian, Casket } = world.components;
  const depthOf = (weapon: string) => rowOf(world.content.weapons, weapon).depth;
  return [
    ...(isHurried ? each(world, Guardian) : [...each(world, Pot), ...each(world, Creature)]),
    ...each(world, Loot),
    ...each(world, Shrine).filter((shrine) => !Shrine.isSpent[shrine]),
    ...each(world, WeaponStand).filter((stand) => depthOf(WeaponStand.id[stand]) > depthOf(Keeper.weapon[keeper])),
    ...(isLiftLocked(world) ? [] : each(world, Casket)),
  ];
}

const isIn = ({ x, z, width, depth }: Room, point: Point) =>
  point.x >= x && point.x < x + width && point.z >= z && point.z < z + depth;

/**
 * A pot in its way, or a creature that is after it; else the oldest thing left in this room, or on the floor. The
 * nearest would change as it walked round a pillar, and it keeps no memory of what it set out for.
 */
function nextTask(world: World, keeper: Entity, choresLeft: () => Entity[]): Entity | undefined {
  const { Creature, Floor, Pot } = world.components;
  const at = positionOf(world, keeper);
  const gapTo = (thing: Entity) => distance(at, positionOf(world, thing));
  const inTheWay = each(world, Pot).find((pot) => gapTo(pot) < UNDERFOOT);
  if (inTheWay !== undefined) return inTheWay;
  const [foe] = foesOf(world, 'keeper')
    .filter((creature) => Creature.isAlert[creature] && gapTo(creature) <= NEARBY)
    .sort((first, second) => gapTo(first) - gapTo(second));
  if (foe !== undefined) return foe;

  const left = choresLeft().sort((first, second) => serialOf(world, first) - serialOf(world, second));
  const room = Floor.rooms[only(world, Floor)].find((candidate) => isIn(candidate, at));
  return left.find((thing) => room && isIn(room, positionOf(world, thing))) ?? left.at(0);
}

function see(world: World, keeper: Entity, task: Entity): Control {
  const { Pot, Creature } = world.components;
  if (has(world, task, Pot) || has(world, task, Creature)) return attack(world, keeper, task);
  return usableNear(world, keeper) === task
    ? control(ZERO, 'use')
    : control(wayTo(world, keeper, positionOf(world, task)));
}

/** Hurries to the deepest casket that no guardian keeps. Badly hurt, it settles for the one that it carries. */
export function fetchCasket(world: World): Command | null {
  const unguarded = [...world.content.depths.values()].filter(({ charms, guardian }) => charms > 0 && guardian === '');
  const isHurt = vitalityShare(world, only(world, world.components.Keeper)) < BADLY_HURT;
  const deepest = Math.max(1, ...unguarded.map(({ id }) => Number(id)));
  return delve(world, isHurt && carriedCasket(world) !== null ? 0 : deepest, true);
}
