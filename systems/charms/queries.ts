/** Reads about hooks and orders for charms. */
import type { CharmPlace } from '#components/charms/rows.ts';
import { each, has, read } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { hungCharms } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { regularOf } from '#systems/regulars/index.ts';
import { hooksEarned } from '#systems/renown/index.ts';
import { CHARMS } from './tuning.ts';

export const hooksAt = (world: World, place: CharmPlace): number =>
  tuned(world, CHARMS[`${place}Hooks`]) + (place === 'cauldron' ? hooksEarned(world) : 0);

export function fillsOrder(world: World, charm: Entity, regular: Entity): boolean {
  const { Charm, CharmOrder } = world.components;
  return Charm.id[charm] === CharmOrder.id[regular] && Charm.strength[charm] >= CharmOrder.strength[regular];
}

/** The hung charm of the same kind, whose hook a stronger one takes. */
export function twinOf(world: World, charm: Entity): Entity | undefined {
  const { Charm } = world.components;
  return hungCharms(world).find((other) => other !== charm && Charm.id[other] === Charm.id[charm]);
}

export function charmOrderOf(world: World, id: string): RowOf<'CharmOrder'> | null {
  const { CharmOrder } = world.components;
  const regular = regularOf(world, id);
  return regular !== undefined && has(world, regular, CharmOrder) ? read(CharmOrder, regular) : null;
}

/** The oldest that awaits a choice. */
export function draftOf(world: World): RowOf<'CharmDraft'> | null {
  const { CharmDraft } = world.components;
  const draft = each(world, CharmDraft).at(0);
  return draft === undefined ? null : read(CharmDraft, draft);
}
