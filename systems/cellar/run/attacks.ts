/** Carries every attack through its wind-up, its strike and its recovery. */
import type { AttackDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, detach, each, has, read, serialOf } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import {
  actorOf,
  discOf,
  factorOf,
  foesOf,
  isHelpless,
  skillInUse,
  terrainOf,
} from '#systems/cellar/fighter-queries.ts';
import { isHeavy, stopTheFight, strike } from '#systems/cellar/harm.ts';
import { covers } from '#systems/cellar/rules/hit-areas.ts';
import { canSee } from '#systems/cellar/rules/terrain.ts';
import { unit, ZERO } from '#systems/cellar/rules/vectors.ts';
import { FIGHTING } from '#systems/cellar/tuning.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { assistedAim } from './aim.ts';
import { releaseAttack } from './release-attack.ts';

type Stage = RowOf<'Attack'>['stage'];

/** The share of a wind-up in which it still follows its aim. After that it can be stepped away from. */
const TRACKING_SHARE = 0.5;
/** However slowed a fighter is, an attack keeps this share of its speed. */
const SLOWEST = 0.5;

function timingOf(world: World, fighter: Entity, def: AttackDef, stage: Stage) {
  const speed = Math.max(SLOWEST, factorOf(world, fighter, 'attackSpeed'));
  return { stage, ticks: 0, length: Math.max(1, toTicks(def[stage] / speed)) };
}

export function beginAttack(
  world: World,
  fighter: Entity,
  choice: Pick<RowOf<'Attack'>, 'id' | 'role' | 'index' | 'power'>,
): void {
  const { Attack, Body, Intent } = world.components;
  const def = rowOf(world.content.attacks, choice.id);
  Body.facing[fighter] = assistedAim(world, fighter, def);
  Intent.aim[fighter] = ZERO;
  attach(world, fighter, Attack, { ...choice, ...timingOf(world, fighter, def, 'windUp'), struck: [] });
  world.events.push({ type: 'attackBegan', attack: def.id, ...actorOf(world, fighter) });
}

export function advanceAttacks(world: World): void {
  const { Attack } = world.components;
  for (const fighter of each(world, Attack)) {
    if (isHelpless(world, fighter)) detach(world, fighter, Attack);
    // Or an earlier fighter's blow has broken it off.
    if (!has(world, fighter, Attack)) continue;
    const def = rowOf(world.content.attacks, Attack.id[fighter]);
    if (Attack.stage[fighter] === 'windUp') track(world, fighter);
    if (Attack.stage[fighter] === 'strike') sweep(world, fighter, def);
    if (++Attack.ticks[fighter] >= Attack.length[fighter]) enterNextStage(world, fighter, def);
  }
}

function track(world: World, fighter: Entity): void {
  const { Attack, Body, Intent } = world.components;
  // An aim that comes with an act is that of the next attack.
  if (Intent.act[fighter] !== 'none' || Attack.ticks[fighter] >= Attack.length[fighter] * TRACKING_SHARE) return;
  Body.facing[fighter] = unit(Intent.aim[fighter], Body.facing[fighter]);
}

function enterNextStage(world: World, fighter: Entity, def: AttackDef): void {
  const { Attack } = world.components;
  const finished = Attack.stage[fighter];
  if (finished === 'recovery') {
    detach(world, fighter, Attack);
    return;
  }
  const timing = timingOf(world, fighter, def, finished === 'windUp' ? 'strike' : 'recovery');
  attach(world, fighter, Attack, { ...read(Attack, fighter), ...timing });
  if (finished === 'windUp') releaseAttack(world, fighter, def);
}

/** Each foe and pot in the area is struck once an attack. */
function sweep(world: World, fighter: Entity, def: AttackDef): void {
  const { Attack, Body, Pot } = world.components;
  const from = positionOf(world, fighter);
  const damage = (def.damage * Attack.power[fighter]) / FULL_PERCENT;
  const blow = { ...def, damage, from, twist: skillInUse(world, fighter)?.status ?? '' };
  for (const target of [...each(world, Pot), ...foesOf(world, Body.side[fighter])]) {
    const [serial, disc] = [serialOf(world, target), discOf(world, target)];
    if (Attack.struck[fighter].includes(serial) || !covers(def, from, Body.facing[fighter], disc)) continue;
    if (!canSee(terrainOf(world), from, disc)) continue;
    const isFighter = has(world, target, Body);
    if (isFighter) Attack.struck[fighter] = [...Attack.struck[fighter], serial];
    if (!strike(world, target, blow) || !isFighter) continue;
    stopTheFight(world, tuned(world, isHeavy(def) ? FIGHTING.heavyHitStop : FIGHTING.lightHitStop));
  }
}
