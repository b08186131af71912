/** Writes each new charm into the collection, and hangs it if it may and a hook is free. */
import { attach, each, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { charmDef, hungCharms } from '#systems/brewing/index.ts';
import { phaseOf } from '#systems/core/index.ts';
import { noteInCollection } from './collect.ts';
import { hasFreeHook, twinOf } from './queries.ts';

export function welcomeCharms(world: World): void {
  const { JustGained, HookIntent } = world.components;
  for (const [charm, { mayHang }] of takeAll(world, JustGained)) {
    const { id, place } = charmDef(world, charm);
    noteInCollection(world, 'owned', [id]);
    if (!mayHang) continue;
    // One a tick, since a hook is not taken until `hangCharms` has run.
    const hasHook = each(world, HookIntent).length === 0 && hasFreeHook(world, place);
    const isHung = hasHook && twinOf(world, charm) === undefined && phaseOf(world) !== 'open';
    if (isHung) attach(world, charm, HookIntent, { hook: hungCharms(world, place).length });
    world.events.push({ type: 'charmGained', id, isHung });
  }
}
