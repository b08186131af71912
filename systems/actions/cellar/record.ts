/** Changes to what lasts from run to run. */
import { attach } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { recordOf } from '#queries/cellar.ts';
import { shopOf } from '#queries/shop.ts';

export function noteInRecord(world: World, changes: Partial<RowOf<'Delver'>>): void {
  attach(world, shopOf(world), world.components.Delver, { ...recordOf(world), ...changes });
}
