/** What others may use of `desk`. */
export { DESK_COMMANDS, onTablet } from './commands.ts';
export { drawStrokes } from './draw-strokes.ts';
export { layOutFigures } from './lay-out-figures.ts';
export { boardOf, deskOf, isDeskOpen, openLevels, solvedLevels, strengthOnTablet, tabletOf } from './queries.ts';
export { rebuildDrawing, startFigure } from './tablet.ts';
export { DESK } from './tuning.ts';
export { validateDesk } from './validate.ts';
