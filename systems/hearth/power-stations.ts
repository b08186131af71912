/** Once energy has flowed anew, brings the shop's statuses into line with the towers. */
import { detach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { grantOwedStatuses } from './owed-statuses.ts';

export function powerStations(world: World): void {
  const { Hearth, FlowChanged } = world.components;
  const changed = each(world, FlowChanged);
  if (changed.length === 0) return;
  for (const tower of changed) detach(world, tower, FlowChanged);
  for (const shop of each(world, Hearth)) grantOwedStatuses(world, shop);
}
