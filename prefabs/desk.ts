/** A figure on the tablet, and charms. */
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';

export function layOutFigure(world: World, shop: Entity, chosen: Omit<RowOf<'Tablet'>, 'strokes' | 'undone'>): void {
  attach(world, shop, world.components.Tablet, { ...chosen, strokes: [], undone: [] });
}

export function spawnCharm(world: World, shop: Entity, row: RowOf<'Charm'>): Entity {
  const charm = spawn(world, shop);
  attach(world, charm, world.components.Charm, row);
  return charm;
}
