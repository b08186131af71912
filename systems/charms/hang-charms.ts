/** Answers a HookIntent. The charms of one place always hang side by side from the first hook. */
import { attach, detach, serialOf, takeAll } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { charmDef, hungCharms, refreshPots } from '#systems/brewing/index.ts';
import { withdrawAura } from './auras.ts';
import { isHung, rowAfter } from './queries.ts';

export function hangCharms(world: World): void {
  const { HookIntent, Hung } = world.components;
  for (const [charm, { hook }] of takeAll(world, HookIntent)) {
    const { id, place } = charmDef(world, charm);
    const type = isHung(world, charm) ? 'charmMoved' : 'charmHung';
    const row = rowAfter(world, charm, hook);
    for (const other of hungCharms(world, place)) if (!row.includes(other)) takeDown(world, other);
    for (const [order, hung] of row.entries()) attach(world, hung, Hung, { order });
    if (hook !== null) world.events.push({ type, charm: serialOf(world, charm), id });
    refreshPots(world);
  }
}

function takeDown(world: World, charm: Entity): void {
  const def = charmDef(world, charm);
  detach(world, charm, world.components.Hung);
  if (def.place === 'room') withdrawAura(world, def);
  world.events.push({ type: 'charmTakenDown', charm: serialOf(world, charm), id: def.id });
}
