/** Changes to what lasts from run to run. */
import { attach, each, spawn } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { recordOf } from './queries.ts';

export function noteInRecord(world: World, changes: Partial<RowOf<'CellarRecord'>>): void {
  const { CellarRecord } = world.components;
  const row = { ...recordOf(world), ...changes };
  attach(world, each(world, CellarRecord).at(0) ?? spawn(world), CellarRecord, row);
}
