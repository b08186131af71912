/** Rebuilds what follows from a holder's live statuses. Nothing is ever "undone", so nothing drifts. */
import { attach, each, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { statusDef, statusesOn } from './queries.ts';
import { combineStats } from './rules/stats.ts';
import { rebuildTurns } from './turns.ts';

export function rebuildStats(world: World, holder: Entity): void {
  const { BaseStats, Stats, Status, Vitality } = world.components;
  const buffs = statusesOn(world, holder).flatMap((status) => {
    const def = statusDef(world, status);
    return def.kind === 'buff' ? [{ def, stacks: Status.stacks[status] }] : [];
  });
  const values = combineStats(BaseStats.values[holder], buffs);
  attach(world, holder, Stats, { values });
  if (has(world, holder, Vitality)) Vitality.value[holder] = Math.min(Vitality.value[holder], values.maxVitality);
}

export function rebuildAllStats(world: World): void {
  for (const holder of each(world, world.components.BaseStats)) {
    rebuildStats(world, holder);
    rebuildTurns(world, holder);
  }
}
