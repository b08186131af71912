/** Reads about the charms that hang, which every brew takes into account. */
import type { CharmDef, CharmPlace, CharmPower } from '#components/charms/rows.ts';
import { rowOf } from '#components/core/content.ts';
import { each } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';

export const charmDef = (world: World, charm: Entity): CharmDef =>
  rowOf(world.content.charms, world.components.Charm.id[charm]);

export function hungCharms(world: World, place?: CharmPlace): Entity[] {
  const { Charm } = world.components;
  return each(world, Charm).filter(
    (charm) => Charm.isHung[charm] && (!place || charmDef(world, charm).place === place),
  );
}

export function powerOf(world: World, charm: Entity): CharmPower {
  const { Charm } = world.components;
  return { id: Charm.id[charm], strength: Charm.strength[charm] };
}

/** They serve every cauldron of the shop. */
export const potCharms = (world: World): CharmPower[] =>
  hungCharms(world, 'cauldron').map((charm) => powerOf(world, charm));
