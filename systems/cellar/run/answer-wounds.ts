/** What low vitality leads to: a creature's next phase, its defeat, or the keeper's fainting. */
import { toTicks } from '#components/core/time.ts';
import { attach, despawn, detach, each, has, holderOf, only } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { plainSkill, teach } from '#prefabs/fighters.ts';
import { build, isBuilt } from '#systems/buildings/index.ts';
import { endRun } from '#systems/cellar/end-run.ts';
import {
  actorOf,
  creatureDef,
  isStanding,
  numberInRun,
  standingFighters,
  terrainOf,
} from '#systems/cellar/fighter-queries.ts';
import { dropLoot } from '#systems/cellar/harm.ts';
import { nearestGround } from '#systems/cellar/rules/terrain.ts';
import { applyStatusIfAny } from '#systems/cellar/stacks.ts';
import { positionOf, shopOf } from '#systems/core/index.ts';
import { diceFor, happens, shuffled } from '#systems/core/rules/index.ts';
import { vitalityShare } from '#systems/statuses/index.ts';

const FAINTING_TICKS = { creature: toTicks(0.5), guardian: toTicks(1.6), keeper: toTicks(2) };
/** The pause in which a new phase is announced. */
const ROAR_TICKS = toTicks(1.2);

export function changePhases(world: World): void {
  const { Creature, Attack, Vitality } = world.components;
  for (const creature of each(world, Creature)) {
    const { phases, fury } = creatureDef(world, creature);
    const next = phases.at(Creature.phase[creature] + 1);
    if (!next || vitalityShare(world, creature) * FULL_PERCENT >= next.below) continue;
    if (Vitality.value[creature] === 0 || !isStanding(world, creature)) continue;
    const phase = ++Creature.phase[creature];
    const skills = next.attacks.map((attack) => plainSkill(world, attack));
    teach(world, creature, skills);
    applyStatusIfAny(world, creature, fury);
    detach(world, creature, Attack);
    Creature.restTicks[creature] = ROAR_TICKS;
    world.events.push({ type: 'phaseBegan', phase, ...actorOf(world, creature) });
  }
}

export function faint(world: World): void {
  const { Fainting, Vitality, Keeper } = world.components;
  for (const fighter of standingFighters(world)) {
    if (Vitality.value[fighter] === 0) collapse(world, fighter);
  }
  // The keeper is the oldest, and the end of the run takes all the others with it.
  for (const fighter of each(world, Fainting).toReversed()) {
    if (++Fainting.ticks[fighter] < Fainting.length[fighter]) continue;
    if (has(world, fighter, Keeper)) endRun(world, true);
    else vanish(world, fighter);
  }
}

function collapse(world: World, fighter: Entity): void {
  const { Attack, Roll, Stagger, Fainting, Keeper, Guardian, Creature, Run } = world.components;
  for (const state of [Attack, Roll, Stagger]) detach(world, fighter, state);
  if (has(world, fighter, Keeper)) {
    attach(world, fighter, Fainting, { ticks: 0, length: FAINTING_TICKS.keeper });
    world.events.push({ type: 'keeperFainted' });
    return;
  }
  const length = has(world, fighter, Guardian) ? FAINTING_TICKS.guardian : FAINTING_TICKS.creature;
  attach(world, fighter, Fainting, { ticks: 0, length });
  Run.defeated[only(world, Run)]++;
  const actor = actorOf(world, fighter);
  world.events.push({ type: 'creatureDefeated', creature: Creature.id[fighter], ...actor });
  earn(world, creatureDef(world, fighter).reward);
}

function earn(world: World, reward: string): void {
  if (reward !== '' && !isBuilt(world, reward)) build(world, shopOf(world), reward);
}

function vanish(world: World, creature: Entity): void {
  const { Run, Guardian } = world.components;
  const { drops, dropChance } = creatureDef(world, creature);
  const dice = diceFor(`drop ${numberInRun(world, creature)} ${Run.seed[only(world, Run)]}`);
  const at = nearestGround(terrainOf(world), positionOf(world, creature));
  if (happens(dice, dropChance)) dropLoot(world, holderOf(world, creature), shuffled(dice, drops).at(0) ?? '', at);
  if (has(world, creature, Guardian)) world.events.push({ type: 'liftUnlocked' });
  despawn(world, creature);
}
