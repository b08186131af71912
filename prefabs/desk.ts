/** The talisman desk, and the charms that it makes. */
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';

export function spawnCharm(world: World, shop: Entity, row: RowOf<'Charm'>): Entity {
  const charm = spawn(world, shop);
  attach(world, charm, world.components.Charm, row);
  return charm;
}

export function spawnDesk(world: World): Entity {
  const desk = spawn(world);
  attach(world, desk, world.components.Desk, { solved: [] });
  return desk;
}
