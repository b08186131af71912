/** What a blow, a projectile or a trap does to a fighter or a pot. The harm itself is only statuses. */
import { CELLAR_STATUSES, type Harm } from '#components/cellar/sheets.ts';
import type { Point } from '#components/core/layout.ts';
import { TICKS_PER_SECOND, toTicks } from '#components/core/time.ts';
import { attach, despawn, detach, has, holderOf, only, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnThing } from '#prefabs/floor.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { actorOf, isUntouchable } from './fighter-queries.ts';
import { headingTo, times } from './rules/vectors.ts';
import { applyStacks, applyStatusIfAny } from './stacks.ts';
import { FIGHTING } from './tuning.ts';

/** The share of a shove that is left after each tick. */
export const SHOVE_KEPT = 0.8;
/** Metres thrown: from the first a fighter reels, and from the second even an attack is broken off. */
const REELS_FROM = 0.25;
const INTERRUPTS_FROM = 1;
/** Metres of knock-back from which a blow counts as heavy. */
const HEAVY_FROM = 2;

interface Blow extends Harm {
  readonly from: Point;
  /** Besides the row's own; or empty. */
  readonly twist: string;
}

export const isHeavy = ({ knock }: Harm): boolean => knock >= HEAVY_FROM;

/** Tells whether it landed. A pot always breaks. */
export function strike(world: World, target: Entity, blow: Blow): boolean {
  if (has(world, target, world.components.Pot)) {
    shatter(world, target, blow.from);
    return true;
  }
  const actor = actorOf(world, target);
  if (isUntouchable(world, target)) {
    world.events.push({ type: 'dodged', ...actor });
    return false;
  }
  applyStacks(world, target, CELLAR_STATUSES.wound, blow.damage);
  for (const status of [blow.status, blow.twist]) applyStatusIfAny(world, target, status);
  knockBack(world, target, blow);
  world.events.push({ type: 'blowLanded', ...actor, from: blow.from, damage: blow.damage, isHeavy: isHeavy(blow) });
  return true;
}

function knockBack(world: World, target: Entity, { from, knock }: Blow): void {
  const { Body, Attack, Stagger } = world.components;
  const metres = (knock * tuned(world, FIGHTING.knockBack)) / Body.mass[target];
  const away = headingTo(from, positionOf(world, target), times(Body.facing[target], -1));
  Body.shove[target] = times(away, metres * (1 - SHOVE_KEPT) * TICKS_PER_SECOND);
  if (metres < (has(world, target, Attack) ? INTERRUPTS_FROM : REELS_FROM)) return;
  detach(world, target, Attack);
  attach(world, target, Stagger, { ticks: 0, length: toTicks(tuned(world, FIGHTING.staggerSeconds)) });
}

export function shatter(world: World, pot: Entity, from: Point): void {
  const { Pot, Run } = world.components;
  const at = positionOf(world, pot);
  dropLoot(world, holderOf(world, pot), Pot.holds[pot], at);
  Run.potsBroken[only(world, Run)]++;
  world.events.push({ type: 'potShattered', pot: serialOf(world, pot), at, from });
  despawn(world, pot);
}

/** An id that the loot sheet lacks, such as the empty one, leaves nothing. */
export function dropLoot(world: World, floor: Entity, id: string, at: Point): void {
  if (world.content.loot.has(id)) spawnThing(world, floor, at, 'Loot', { id, age: 0 });
}

export function stopTheFight(world: World, seconds: number): void {
  const { Run, HitStop } = world.components;
  if (toTicks(seconds) > 0) attach(world, only(world, Run), HitStop, { ticksLeft: toTicks(seconds) });
}
