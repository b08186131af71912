/** Once energy has flowed anew, brings the shop's statuses into line with the towers. */
import { detach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { grantOwedStatuses } from './owed-statuses.ts';

export function powerStations(world: World): void {
  const { Hearth, Reflowed } = world.components;
  const reflowed = each(world, Reflowed);
  if (reflowed.length === 0) return;
  for (const tower of reflowed) detach(world, tower, Reflowed);
  for (const shop of each(world, Hearth)) grantOwedStatuses(world, shop);
}
