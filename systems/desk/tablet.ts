/** Changes to the tablet. */
import { attach, each, read } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { spawnDesk } from '#prefabs/desk.ts';
import { boardAfter } from './rules/board.ts';

export type Pattern = Omit<RowOf<'Tablet'>, 'strokes' | 'undone'>;

/** Keeps the board in step with the strokes. */
export function rebuildDrawing(world: World): void {
  const { Tablet, Drawing } = world.components;
  for (const desk of each(world, Tablet)) attach(world, desk, Drawing, { board: boardAfter(read(Tablet, desk)) });
}

/** Leaves the tablet blank, with this figure to copy. */
export function startFigure(world: World, pattern: Pattern): void {
  const desk = each(world, world.components.Desk).at(0) ?? spawnDesk(world);
  attach(world, desk, world.components.Tablet, { ...pattern, strokes: [], undone: [] });
  rebuildDrawing(world);
}
