/** The statuses that the shop owes to the towers: a powered station's at once, an unpowered event's from opening. */
import type { Entity, World } from '#components/world.ts';
import { dayOf, shopOf } from '#systems/core/index.ts';
import { applyStatus, findStatus, removeStatus } from '#systems/statuses/index.ts';
import { poweredStations } from './queries.ts';

export function grantOwedStatuses(world: World, hearth: Entity): void {
  const { granted } = world.components.Hearth;
  const owed = statusesOwed(world, hearth);
  for (const id of new Set([...granted[hearth], ...owed])) {
    const stacksIn = (ids: readonly string[]) => ids.filter((other) => other === id).length;
    if (stacksIn(owed) !== stacksIn(granted[hearth])) setStacks(world, shopOf(world), id, stacksIn(owed));
  }
  granted[hearth] = owed;
}

function statusesOwed(world: World, hearth: Entity): string[] {
  const today = world.components.Diary.entries[hearth].find(({ day }) => day === dayOf(world));
  const left = today?.left.flatMap((id) => world.content.events.get(id) ?? []) ?? [];
  return [...poweredStations(world), ...left].map(({ status }) => status).filter((id) => id !== '');
}

function setStacks(world: World, shop: Entity, id: string, stacks: number): void {
  const held = findStatus(world, shop, id);
  if (held !== undefined) removeStatus(world, shop, held);
  for (let applied = 0; applied < stacks; applied++) applyStatus(world, shop, id);
}
