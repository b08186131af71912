/** Reads about the talisman desk. */
import type { Board, LevelDef } from '#components/desk/shapes.ts';
import { each, only, read } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { hasOpened, isSandbox, shopOf, tuned } from '#systems/core/index.ts';
import { DESK } from './tuning.ts';

export type Pattern = Omit<RowOf<'Tablet'>, 'strokes' | 'undone'>;

export function isDeskOpen(world: World): boolean {
  if (isSandbox(world)) return world.components.Sandbox.kind[shopOf(world)] === 'talisman';
  return hasOpened(world, 'desk', tuned(world, DESK.deskDay));
}

/** Only once a figure is chosen. */
export const deskOf = (world: World): Entity => only(world, world.components.Desk);

/** null until a figure is chosen. */
export function tabletOf(world: World): RowOf<'Tablet'> | null {
  const desk = each(world, world.components.Tablet).at(0);
  return desk === undefined ? null : read(world.components.Tablet, desk);
}

/** Only once a figure is chosen. */
export const boardOf = (world: World): Board => world.components.Drawing.board[deskOf(world)];

export function solvedLevels(world: World): RowOf<'Desk'>['solved'] {
  const { Desk } = world.components;
  return each(world, Desk).flatMap((desk) => Desk.solved[desk]);
}

/** The solved levels and the first few of the others, so that one hard level never bars the way. */
export function openLevels(world: World): LevelDef[] {
  const levels = [...world.content.talismans.values()];
  if (isSandbox(world)) return levels;
  const solved = new Set(solvedLevels(world).map(({ level }) => level));
  const ahead = levels.filter(({ id }) => !solved.has(id)).slice(0, tuned(world, DESK.levelsAhead));
  return levels.filter((level) => solved.has(level.id) || ahead.includes(level));
}
