/** Once energy has flowed anew, brings the shop's statuses into line with the towers. */
import { each, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { grantOwedStatuses } from './owed-statuses.ts';

export function powerStations(world: World): void {
  const { Hearth, FlowChanged } = world.components;
  if (takeAll(world, FlowChanged).length === 0) return;
  for (const hearth of each(world, Hearth)) grantOwedStatuses(world, hearth);
}
