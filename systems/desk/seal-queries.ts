/** Reads about what a figure can still give, and the wax to seal it with. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { type Figure, STRONGEST } from '#components/desk/shapes.ts';
import { each, read } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { dayOf, phaseOf, shopOf, tuned } from '#systems/core/index.ts';
import { oneTo } from '#systems/core/rules/index.ts';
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

/** From the hearth's desk station. In the morning its energy could be lent and taken back. */
export const gradeBonusOf = (world: World): number =>
  phaseOf(world) === 'morning' ? 0 : Math.floor(statOf(world, shopOf(world), 'charmStrength'));

/** As if no hint had been taken. */
export function unaidedGradeOf(world: World, pattern: Omit<Pattern, 'level'>, linesDrawn = pattern.par): number {
  return Math.min(STRONGEST, gradeOf(pattern, linesDrawn) + gradeBonusOf(world));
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

function waxDeliveredBy(world: World, day: number): number {
  const days = Math.max(0, day - tuned(world, DESK.deskDay));
  return Math.floor((days * tuned(world, DESK.waxAWeek)) / DAYS_PER_WEEK);
}

/** It gathers whether or not the desk is visited, so no evening has to be spent there. */
export function waxOf(world: World): number {
  const { Wax } = world.components;
  const desk = each(world, Wax).at(0);
  const { left, day } = desk === undefined ? { left: tuned(world, DESK.firstWax), day: 0 } : read(Wax, desk);
  const since = Math.max(0, waxDeliveredBy(world, dayOf(world)) - waxDeliveredBy(world, day));
  return Math.min(tuned(world, DESK.mostWax), left + since);
}

/** null if none comes within a week. */
export function daysUntilWax(world: World): number | null {
  const today = dayOf(world);
  const ahead = oneTo(DAYS_PER_WEEK);
  return ahead.find((days) => waxDeliveredBy(world, today + days) > waxDeliveredBy(world, today)) ?? null;
}
