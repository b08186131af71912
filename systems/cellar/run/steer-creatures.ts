/** The creatures' minds. Like the player, they only write an Intent. */
import type { AttackDef, CreatureDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, each, has, only, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { NO_INTENT } from '#prefabs/fighters.ts';
import { creatureDef, isStanding, numberInRun, terrainOf } from '#systems/cellar/fighter-queries.ts';
import { rangeOf } from '#systems/cellar/rules/hit-areas.ts';
import { findPath, hasStraightWay, restOfPath } from '#systems/cellar/rules/paths.ts';
import { canSee } from '#systems/cellar/rules/terrain.ts';
import { headingTo, QUARTER_TURN, times, turned, ZERO } from '#systems/cellar/rules/vectors.ts';
import { FIGHTING } from '#systems/cellar/tuning.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';
import { vitalityShare } from '#systems/statuses/index.ts';

const STARTLE_TICKS = toTicks(0.5);
const REST_TICKS = toTicks(0.5);
const REPATH_TICKS = toTicks(0.5);
/** The share of an attack's range from within which it is begun, so that standing still is no escape. */
const SURE_SHARE = 0.9;
/** Metres that each tactic keeps from the keeper while it has no attack to make. */
const DISTANCE_KEPT: Record<CreatureDef['tactic'], number> = { chase: 0, 'keep away': 4, flit: 3 };
/** Metres past that distance in which it circles instead of closing in. */
const CIRCLING_BAND = 1;
const PACE = { retreating: 0.75, circling: 0.4 };

export function steerCreatures(world: World): void {
  const { Creature, Keeper, Intent, Attack } = world.components;
  const keeper = only(world, Keeper);
  const prey = positionOf(world, keeper);
  let attackers = each(world, Creature, Attack).filter((creature) => Attack.stage[creature] !== 'recovery').length;

  for (const creature of each(world, Creature)) {
    if (!Creature.isAlert[creature] && !notices(world, creature, prey)) continue;
    const aim = headingTo(positionOf(world, creature), prey);
    attach(world, creature, Intent, { ...NO_INTENT, aim });
    if (has(world, creature, Attack) || !isStanding(world, creature) || !isStanding(world, keeper)) continue;

    const isResting = Creature.restTicks[creature] > 0;
    if (isResting) Creature.restTicks[creature]--;
    const hasTurn = !isResting && attackers < tuned(world, FIGHTING.attackersAtOnce);
    const slot = hasTurn ? attackToMake(world, creature, prey) : -1;
    if (slot < 0) {
      Intent.move[creature] = manoeuvre(world, creature, prey, hasTurn);
      continue;
    }
    attach(world, creature, Intent, { ...NO_INTENT, aim, act: 'skill', slot });
    Creature.restTicks[creature] = REST_TICKS;
    attackers++;
  }
}

function notices(world: World, creature: Entity, prey: Point): boolean {
  const { Creature } = world.components;
  const at = positionOf(world, creature);
  const sees = distance(at, prey) <= tuned(world, FIGHTING.noticeRange) && canSee(terrainOf(world), at, prey);
  if (!sees && vitalityShare(world, creature) === 1) return false;
  Creature.isAlert[creature] = true;
  Creature.restTicks[creature] = STARTLE_TICKS;
  world.events.push({ type: 'noticed', who: serialOf(world, creature), at });
  return true;
}

/** By slot; null for one that is cooling down. */
function readyAttacks(world: World, creature: Entity): (AttackDef | null)[] {
  const { Skills } = world.components;
  return Skills.known[creature].map((skill, slot) =>
    skill && Skills.cooldownTicks[creature][slot] === 0 ? rowOf(world.content.attacks, skill.attack) : null,
  );
}

/** The slot of the first that is ready and would land, or -1. */
function attackToMake(world: World, creature: Entity, prey: Point): number {
  const at = positionOf(world, creature);
  const terrain = terrainOf(world);
  return readyAttacks(world, creature).findIndex((attack) => {
    if (!attack || distance(at, prey) > rangeOf(attack) * SURE_SHARE) return false;
    return attack.lunge > 0
      ? hasStraightWay(terrain, at, prey, creatureDef(world, creature))
      : canSee(terrain, at, prey);
  });
}

function manoeuvre(world: World, creature: Entity, prey: Point, hasTurn: boolean): Point {
  const def = creatureDef(world, creature);
  const at = positionOf(world, creature);
  const isEager = hasTurn && readyAttacks(world, creature).some(Boolean);
  const kept = Math.max(DISTANCE_KEPT[def.tactic], def.radius);
  const gap = distance(at, prey);
  if (isEager || gap > kept + CIRCLING_BAND || !canSee(terrainOf(world), at, prey)) return wayTo(world, creature, prey);

  const toward = headingTo(at, prey);
  if (gap < kept) return times(toward, -PACE.retreating);
  const isClockwise = numberInRun(world, creature) % 2 === 0;
  return times(turned(toward, isClockwise ? QUARTER_TURN : -QUARTER_TURN), PACE.circling);
}

function wayTo(world: World, creature: Entity, goal: Point): Point {
  const { Creature } = world.components;
  const def = creatureDef(world, creature);
  const [terrain, at] = [terrainOf(world), positionOf(world, creature)];
  if (hasStraightWay(terrain, at, goal, def)) {
    Creature.pathTicks[creature] = 0;
    return headingTo(at, goal);
  }
  if (Creature.pathTicks[creature] === 0) {
    Creature.path[creature] = findPath(terrain, at, goal, def.flies);
    Creature.pathTicks[creature] = REPATH_TICKS;
  }
  Creature.pathTicks[creature]--;
  Creature.path[creature] = restOfPath(terrain, at, Creature.path[creature], def.radius);
  const [next] = Creature.path[creature];
  return next ? headingTo(at, next) : ZERO;
}
