/** A growing charm grows when a potion that was brewed under it is sold, once a brew however many bottles it filled. */
import { childrenOf, each, read } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { hungCharms, refreshPots } from '#systems/brewing/index.ts';
import { cauldronCharm } from '#systems/brewing/rules/index.ts';
import { tuned } from '#systems/core/index.ts';
import { meets } from '#systems/effects/rules/index.ts';
import { isRenownDue } from '#systems/orders/index.ts';
import { CHARMS } from './tuning.ts';

/** A Bill lives from the cue of one tick to the transactions of the next, so this meets each one once. */
export function growCharms(world: World): void {
  const { Customer, Bill, Charmed } = world.components;
  for (const potion of each(world, Customer, Bill).flatMap((buyer) => childrenOf(world, buyer, Charmed))) {
    if (!isRenownDue(world, potion)) continue;
    for (const { id, muted } of Charmed.charms[potion]) if (!muted) grow(world, id, potion);
  }
}

function grow(world: World, id: string, potion: Entity): void {
  const { Charm, Potion } = world.components;
  const growth = cauldronCharm(world.content, id)?.growth;
  const charm = [...hungCharms(world), ...each(world, Charm)].find((other) => Charm.id[other] === id);
  if (!growth || charm === undefined || Charm.grown[charm] >= tuned(world, CHARMS.mostGrowth)) return;
  if (growth.condition && !meets(read(Potion, potion), growth.condition)) return;
  Charm.grown[charm]++;
  refreshPots(world);
  world.events.push({ type: 'charmGrew', id, by: growth.by });
}
