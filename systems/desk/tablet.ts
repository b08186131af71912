/** Changes to the tablet. */
import { attach, each, read } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { spawnDesk } from '#prefabs/desk.ts';
import { dayOf } from '#systems/core/index.ts';
import { deskOf, type Pattern } from './queries.ts';
import { boardAfter } from './rules/board.ts';
import { keyOfFigure } from './rules/figure-key.ts';
import { figureRecordOf, waxOf } from './seal-queries.ts';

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

export function noteFigure(world: World, list: keyof RowOf<'FigureRecord'>): void {
  const { FigureRecord, Tablet } = world.components;
  const desk = deskOf(world);
  const record = figureRecordOf(world);
  attach(world, desk, FigureRecord, { ...record, [list]: [...record[list], keyOfFigure(Tablet.figure[desk])] });
}

export function useWax(world: World): void {
  attach(world, deskOf(world), world.components.Wax, { left: Math.max(0, waxOf(world) - 1), day: dayOf(world) });
}
