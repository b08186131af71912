/** The statuses that the shop owes to the towers: a powered station's at once, an unpowered event's from opening. */
import type { Entity, World } from '#components/world.ts';
import { dayOf } from '#systems/core/queries.ts';
import { applyStatus, removeStatus } from '#systems/statuses/lifecycle.ts';
import { findStatus } from '#systems/statuses/queries.ts';
import { poweredStations } from './queries.ts';

export function grantOwedStatuses(world: World, shop: Entity): void {
  const { granted } = world.components.Hearth;
  const owed = statusesOwed(world, shop);
  for (const id of new Set([...granted[shop], ...owed])) {
    const stacksIn = (ids: readonly string[]) => ids.filter((other) => other === id).length;
    if (stacksIn(owed) !== stacksIn(granted[shop])) setStacks(world, shop, id, stacksIn(owed));
  }
  granted[shop] = owed;
}

function statusesOwed(world: World, shop: Entity): string[] {
  const today = world.components.Diary.entries[shop].find(({ day }) => day === dayOf(world));
  const left = today?.left.flatMap((id) => world.content.events.get(id) ?? []) ?? [];
  return [...poweredStations(world), ...left]
    .map(({ status }) => status)
    .filter((id) => world.content.statuses.has(id));
}

function setStacks(world: World, shop: Entity, id: string, stacks: number): void {
  const held = findStatus(world, shop, id);
  if (held !== undefined) removeStatus(world, shop, held);
  for (let applied = 0; applied < stacks; applied++) applyStatus(world, shop, id);
}
