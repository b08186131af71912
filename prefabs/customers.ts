/** A customer, still outside. */
import { attach, spawn } from '#components/entities.ts';
import type { CustomerDef } from '#components/orders/rows.ts';
import type { Entity, World } from '#components/world.ts';

export function spawnCustomer(world: World, def: CustomerDef): Entity {
  const { Customer, BaseStats, Vitality, Stock } = world.components;
  const customer = spawn(world);
  attach(world, customer, Customer, { id: def.id, state: 'away', ticksInState: 0, spot: null, outcome: 'none' });
  attach(world, customer, BaseStats, { values: { walkSpeed: def.pace } });
  attach(world, customer, Vitality, { value: 0 });
  attach(world, customer, Stock, { amounts: { coins: 0 } });
  return customer;
}

export function spawnRegular(world: World, id: string, bond: number): Entity {
  const regular = spawn(world);
  attach(world, regular, world.components.Regular, { id, bond, questDone: 0, lastPaid: 0, changes: [] });
  return regular;
}
