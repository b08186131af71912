/** The moment at which a wind-up ends: the cost is paid, and whatever the attack makes appears. */
import type { Skill } from '#components/cellar-fight.ts';
import { type AttackDef, CELLAR_STATUSES } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import { each, only, serialOf } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnCreature } from '#prefabs/fighters.ts';
import { actorOf, skillInUse, terrainOf } from '#systems/cellar/fighter-queries.ts';
import { launch, releaseCloud } from '#systems/cellar/launch.ts';
import { slide } from '#systems/cellar/rules/terrain.ts';
import { fan, FULL_TURN, times } from '#systems/cellar/rules/vectors.ts';
import { manaCostOf } from '#systems/cellar/spell-queries.ts';
import { applyStacks, applyStatusIfAny } from '#systems/cellar/stacks.ts';
import { positionOf } from '#systems/core/index.ts';
import { rebuildStats, sendSignal } from '#systems/statuses/index.ts';

/** Metres from the summoner. */
const SUMMONING_RING = 2.2;
/** No call brings the creatures that are up and about past this many. */
const LARGEST_CROWD = 5;

type Make = (world: World, fighter: Entity, def: AttackDef) => void;

const MAKERS: Partial<Record<AttackDef['shape'], Make>> = {
  shot: shoot,
  // A cloud's count is the seconds for which it hangs.
  cloud: (world, fighter, def) => releaseCloud(world, positionOf(world, fighter), def.makes, def.reach, def.count),
  summon,
};

export function releaseAttack(world: World, fighter: Entity, def: AttackDef): void {
  const skill = skillInUse(world, fighter);
  const actor = actorOf(world, fighter);
  world.events.push({ type: 'attackStruck', attack: def.id, ...actor });
  if (skill && skill.potion !== '') cast(world, fighter, skill);
  applyStacks(world, fighter, CELLAR_STATUSES.mend, (def.heals * (skill?.power ?? FULL_PERCENT)) / FULL_PERCENT);
  for (const boon of [def.boon, skill?.boon ?? '']) applyStatusIfAny(world, fighter, boon);
  MAKERS[def.shape]?.(world, fighter, def);
}

function cast(world: World, caster: Entity, spell: Skill): void {
  const { Mana, Attack } = world.components;
  Mana.value[caster] = Math.max(0, Mana.value[caster] - manaCostOf(world, caster, spell));
  sendSignal(world, caster, 'cast');
  world.events.push({ type: 'spellCast', slot: Attack.index[caster], ...actorOf(world, caster) });
}

function shoot(world: World, fighter: Entity, { makes, count, spread }: AttackDef): void {
  const { Body, Attack } = world.components;
  const skill = skillInUse(world, fighter);
  const shot = { id: makes, side: Body.side[fighter], power: Attack.power[fighter] };
  const twist = { status: skill?.status ?? '', flavor: skill?.flavor ?? null };
  for (const heading of fan(Body.facing[fighter], count, spread)) {
    launch(world, positionOf(world, fighter), { ...shot, ...twist, heading });
  }
}

function summon(world: World, fighter: Entity, { makes, count }: AttackDef): void {
  const { Body, Creature, Floor } = world.components;
  const def = rowOf(world.content.creatures, makes);
  const crowd = each(world, Creature).filter((creature) => Creature.isAlert[creature]).length;
  for (const heading of fan(Body.facing[fighter], count, FULL_TURN).slice(0, Math.max(0, LARGEST_CROWD - crowd))) {
    const at = slide(terrainOf(world), positionOf(world, fighter), times(heading, SUMMONING_RING), def.radius, true);
    const creature = spawnCreature(world, only(world, Floor), def, at);
    rebuildStats(world, creature);
    world.events.push({ type: 'summoned', who: serialOf(world, creature), at });
  }
}
