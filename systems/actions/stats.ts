/** Rebuilds stats from the live buffs. Nothing is ever "undone", so nothing drifts. */
import { attach, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { statusDef, statusesOn } from '#queries/status.ts';
import { combineStats } from '#rules/stats.ts';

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
