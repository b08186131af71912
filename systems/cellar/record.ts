/** Changes to what lasts from run to run. */
import { attach } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { shopOf } from '#systems/core/queries.ts';
import { recordOf } from './queries.ts';

export function noteInRecord(world: World, changes: Partial<RowOf<'CellarRecord'>>): void {
  attach(world, shopOf(world), world.components.CellarRecord, { ...recordOf(world), ...changes });
}
