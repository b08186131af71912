/** The auras of charms that hang in the room. */
import type { RoomCharmDef } from '#components/charms/rows.ts';
import { rowOf } from '#components/core/content.ts';
import type { Entity, World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';
import { customersInShop } from '#systems/customers/index.ts';
import { applyStatus, findStatus, rebuildStats, removeStatus } from '#systems/statuses/index.ts';

function holdersOf(world: World, { reaches }: RoomCharmDef): readonly Entity[] {
  return reaches === 'shop' ? [shopOf(world)] : customersInShop(world);
}

/** The stacks go to the status that the aura keeps, whose amount they multiply. */
export function spreadAura(world: World, charm: RoomCharmDef, stacks: number): void {
  const { Status } = world.components;
  const aura = rowOf(world.content.statuses, charm.aura);
  for (const holder of holdersOf(world, charm)) {
    applyStatus(world, holder, aura.id);
    const kept = aura.kind === 'aura' ? findStatus(world, holder, aura.keeps) : undefined;
    if (kept === undefined || Status.stacks[kept] === stacks) continue;
    Status.stacks[kept] = stacks;
    rebuildStats(world, holder);
  }
}

/** At once, so that two charms cannot share one hook by being swapped quickly. */
export function withdrawAura(world: World, charm: RoomCharmDef): void {
  for (const holder of holdersOf(world, charm)) {
    const aura = findStatus(world, holder, charm.aura);
    if (aura !== undefined) removeStatus(world, holder, aura);
  }
}
