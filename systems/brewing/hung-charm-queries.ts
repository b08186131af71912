/** Reads about the charms that hang, which every brew takes into account. */
import type { CharmDef, CharmPlace, CharmPower } from '#components/charms/rows.ts';
import { rowOf } from '#components/core/content.ts';
import { each, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { withMuted } from './rules/charm-effects.ts';

export const charmDef = (world: World, charm: Entity): CharmDef =>
  rowOf(world.content.charms, world.components.Charm.id[charm]);

/** From left to right. */
export function hungCharms(world: World, place?: CharmPlace): Entity[] {
  const { Charm, Hung } = world.components;
  return each(world, Charm, Hung)
    .filter((charm) => !place || charmDef(world, charm).place === place)
    .sort((first, second) => Hung.order[first] - Hung.order[second]);
}

/** Wherever it is, and so without the hearth's charge. */
export function powerOf(world: World, charm: Entity): CharmPower {
  const { id, strength, grown } = world.components.Charm;
  return { id: id[charm], strength: strength[charm], ...(grown[charm] > 0 && { grown: grown[charm] }) };
}

/** They serve every cauldron of the shop. None is muted here. */
export function potCharms(world: World): CharmPower[] {
  const { Overcharge } = world.components;
  const shop = each(world, Overcharge).at(0);
  return hungCharms(world, 'cauldron').map((charm, hook) => {
    const charge = shop !== undefined && Overcharge.hook[shop] === hook ? Overcharge.charge[shop] : 0;
    return { ...powerOf(world, charm), ...(charge > 0 && { charge }) };
  });
}

export function mutedIn(world: World, cauldron: Entity): readonly string[] {
  const { Muted } = world.components;
  return has(world, cauldron, Muted) ? Muted.charms[cauldron] : [];
}

export const charmsOver = (world: World, cauldron: Entity): CharmPower[] =>
  withMuted(potCharms(world), mutedIn(world, cauldron));
