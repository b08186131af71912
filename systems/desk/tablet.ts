/** Keeps the board in step with the strokes on the tablet. */
import { attach, each, read } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { boardAfter } from './rules/board.ts';

export function rebuildDrawing(world: World): void {
  const { Tablet, Drawing } = world.components;
  for (const shop of each(world, Tablet)) attach(world, shop, Drawing, { board: boardAfter(read(Tablet, shop)) });
}
