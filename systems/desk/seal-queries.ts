/** Reads about what a figure can still give, and the wax to seal it with. */
import { type Figure, STRONGEST } from '#components/desk/shapes.ts';
import { each, read } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { dayOf, phaseOf, shopOf, tuned } from '#systems/core/index.ts';
import { statOf } from '#systems/statuses/index.ts';
import { boardOf, type Pattern } from './queries.ts';
import { keyOfFigure } from './rules/figure-key.ts';
import { gradeOf } from './rules/grade.ts';
import { DESK } from './tuning.ts';

export function figureRecordOf(world: World): RowOf<'FigureRecord'> {
  const { FigureRecord } = world.components;
  const desk = each(world, FigureRecord).at(0);
  return desk === undefined ? { spent: [], hinted: [] } : read(FigureRecord, desk);
}

export const isSpent = (world: World, figure: Figure): boolean =>
  figureRecordOf(world).spent.includes(keyOfFigure(figure));

export const isHinted = (world: World, figure: Figure): boolean =>
  figureRecordOf(world).hinted.includes(keyOfFigure(figure));

/** As if no hint had been taken. */
export function unaidedGradeOf(world: World, pattern: Omit<Pattern, 'level'>, linesDrawn = pattern.par): number {
  // In the morning the hearth's energy could be lent to the desk and taken back.
  const bonus = phaseOf(world) === 'morning' ? 0 : Math.floor(statOf(world, shopOf(world), 'charmStrength'));
  return Math.min(STRONGEST, gradeOf(pattern, linesDrawn) + bonus);
}

/** By default, when it is drawn at par. */
export function gradeFor(world: World, pattern: Omit<Pattern, 'level'>, linesDrawn = pattern.par): number {
  const most = isHinted(world, pattern.figure) ? tuned(world, DESK.hintedGrade) : STRONGEST;
  return Math.min(most, unaidedGradeOf(world, pattern, linesDrawn));
}

/** The fewest in which the drawing on the tablet can still be finished, as far as can be told without a search. */
export function linesInTheEnd(world: World): number {
  const { linesDrawn, isSolved } = boardOf(world);
  return isSolved ? linesDrawn : linesDrawn + 1;
}

const waxDaysOf = (world: World) => Math.max(1, tuned(world, DESK.waxDays));

/** It gathers whether or not the desk is visited, so no evening has to be spent there. */
export function waxOf(world: World): number {
  const { Wax } = world.components;
  const deskDay = tuned(world, DESK.deskDay);
  const desk = each(world, Wax).at(0);
  const { left, day } = desk === undefined ? { left: tuned(world, DESK.firstWax), day: deskDay } : read(Wax, desk);
  const deliveredBy = (today: number) => Math.floor(Math.max(0, today - deskDay) / waxDaysOf(world));
  return Math.min(tuned(world, DESK.mostWax), left + Math.max(0, deliveredBy(dayOf(world)) - deliveredBy(day)));
}

export function daysUntilWax(world: World): number {
  const since = dayOf(world) - tuned(world, DESK.deskDay);
  return waxDaysOf(world) - (since < 0 ? since : since % waxDaysOf(world));
}
