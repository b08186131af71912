/** What others may use of `desk`. */
export { DESK_COMMANDS, onTablet } from './commands.ts';
export { drawStrokes } from './draw-strokes.ts';
export { layOutFigures } from './lay-out-figures.ts';
export { boardOf, deskOf, isDeskOpen, openLevels, type Pattern, solvedLevels, tabletOf } from './queries.ts';
export { noteFigure, rebuildDrawing, useWax } from './tablet.ts';
export { DESK } from './tuning.ts';
export { validateDesk } from './validate.ts';
export {
  daysUntilWax,
  gradeBonusOf,
  gradeFor,
  isHinted,
  isSpent,
  linesInTheEnd,
  unaidedGradeOf,
  waxOf,
} from './seal-queries.ts';
