/** Amounts that vary, such as damage and weight, are stacks of a status that is worth one point. */
import { CELLAR_STATUSES } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import { only } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { applyStatus, findStatus, removeStatus } from '#systems/statuses/index.ts';

export function applyStacks(world: World, holder: Entity, id: string, amount: number): void {
  const stacks = Math.min(Math.round(amount), rowOf(world.content.statuses, id).maxStacks);
  for (let stack = 0; stack < stacks; stack++) applyStatus(world, holder, id);
}

/** Makes the keeper's load that of the weapon and the haul. */
export function weighDown(world: World, keeper: Entity): void {
  const { Keeper, Run } = world.components;
  const { loot, weapons } = world.content;
  const laden = findStatus(world, keeper, CELLAR_STATUSES.laden);
  if (laden !== undefined) removeStatus(world, keeper, laden);
  const haul = Run.haul[only(world, Run)].reduce((sum, { id, count }) => sum + rowOf(loot, id).weight * count, 0);
  applyStacks(world, keeper, CELLAR_STATUSES.laden, haul + rowOf(weapons, Keeper.weapon[keeper]).weight);
}

/** For a cell of the cellar's sheets, which may be empty, or a shot in flight, whose status a pack may just have removed. */
export function applyStatusIfAny(world: World, holder: Entity, id: string): void {
  if (world.content.statuses.has(id)) applyStatus(world, holder, id);
}
