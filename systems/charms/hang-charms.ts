/** Answers a HookIntent. A charm takes the hook of a weaker one of its kind. */
import { detach, each, serialOf, takeAll } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { charmDef } from '#systems/brewing/index.ts';
import { withdrawAura } from './auras.ts';
import { twinOf } from './queries.ts';

export function hangCharms(world: World): void {
  for (const [charm, { isHung }] of takeAll(world, world.components.HookIntent)) {
    const weaker = isHung ? twinOf(world, charm) : undefined;
    if (weaker !== undefined) setHung(world, weaker, false);
    setHung(world, charm, isHung);
  }
}

function setHung(world: World, charm: Entity, isHung: boolean): void {
  const { Charm, Contents } = world.components;
  const def = charmDef(world, charm);
  Charm.isHung[charm] = isHung;
  if (def.place === 'cauldron') {
    // `runTriggers` then derives each empty pot anew, with the charms that hang now.
    for (const cauldron of each(world, Contents)) detach(world, cauldron, Contents);
  } else if (!isHung) {
    withdrawAura(world, def);
  }
  world.events.push({ type: isHung ? 'charmHung' : 'charmTakenDown', charm: serialOf(world, charm), id: def.id });
}
