/** Rebuilds what follows from a holder's live statuses. Nothing is ever "undone", so nothing drifts. */
import { toTicks } from '#components/core/time.ts';
import { attach, each, has } from '#components/entities.ts';
import type { StatusDef } from '#components/statuses/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { findStatus, statusDef, statusesOn } from './queries.ts';
import { combineStats } from './rules/stats.ts';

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

/** An aura has work only while what it keeps is missing, and a buff never has. */
function cadenceOf(world: World, holder: Entity, def: StatusDef): number {
  if (def.kind === 'over time') return Math.max(1, toTicks(def.interval));
  return def.kind === 'aura' && findStatus(world, holder, def.keeps) === undefined ? 1 : 0;
}

export function rebuildCadences(world: World, holder: Entity): void {
  for (const status of statusesOn(world, holder)) {
    attach(world, status, world.components.Cadence, { ticks: cadenceOf(world, holder, statusDef(world, status)) });
  }
}

export function rebuildAllStats(world: World): void {
  for (const holder of each(world, world.components.BaseStats)) {
    rebuildStats(world, holder);
    rebuildCadences(world, holder);
  }
}
