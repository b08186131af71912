/** Writes one field of a saved component. */
import type { Serial } from '#components/core/serial.ts';
import type { Fields } from '#components/define.ts';
import { attach, get, read, setOwner } from '#components/entities.ts';
import { type AnyStore, type ComponentName, DEFINITIONS, type World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';
import type { Edit } from './validate-edit.ts';

export function edit(world: World, command: Edit): void {
  const entity = get(world, command.entity);
  const name = command.component as ComponentName;
  const fields: Fields = DEFINITIONS[name].fields;
  // Parsed as loading would, so that the state is the same after a save.
  const value = fields[command.field].parse(command.value);
  const store: AnyStore = world.components[name];
  if (name === 'Owner') setOwner(world, entity, get(world, value as Serial));
  else attach(world, entity, store, { ...read(store, entity), [command.field]: value });
  attach(world, shopOf(world), world.components.Edited, {});
}
