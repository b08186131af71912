/** The rules of `desk` that others may use. None of them needs a world. */
export { EMPTY_BOARD, hasRedDot, lineOfFigure, linesNeeded, strokeTo } from './board.ts';
export { hasNearMiss } from './clutter.ts';
export { dotName, FigureError, figureFrom, flawInFigure } from './figure.ts';
export { hintFor } from './hint.ts';
export { LINK_PARAMETER, linkTo, parseFigure, parseLink } from './notation.ts';
export { ADMISSION_BUDGET, type Solution, solveFigure } from './solve.ts';
export { gradeOfGenerated } from './generate.ts';
export { keyOfFigure } from './figure-key.ts';
