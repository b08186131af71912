/** Answers the desk's PenIntent: moves the pen by the rules of drawing, and notes a level that is solved. */
import { attach, read, takeAll } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { solvedLevels } from './queries.ts';
import { strokeTo } from './rules/board.ts';
import { rebuildDrawing } from './tablet.ts';

export function drawStrokes(world: World): void {
  const { Tablet, PenIntent } = world.components;
  for (const [desk, { step }] of takeAll(world, PenIntent)) {
    const { strokes, undone } = read(Tablet, desk);

    if (step.type === 'stroke') {
      draw(world, desk, step.dot, []);
    } else if (step.type === 'redoStroke') {
      draw(world, desk, undone[undone.length - 1], undone.slice(0, -1));
    } else {
      takeBack(world, desk, step.type === 'undoStroke' ? strokes.length - 1 : 0);
      world.events.push({ type: step.type === 'undoStroke' ? 'strokeUndone' : 'figureRestarted' });
    }
  }
}

function draw(world: World, desk: Entity, dot: number, undone: readonly number[]): void {
  const { Tablet, Drawing } = world.components;
  const { figure, strokes, level, par } = read(Tablet, desk);
  const { refused, lines, broken, board } = strokeTo(figure, Drawing.board[desk], dot);
  if (refused) return;

  Tablet.strokes[desk] = [...strokes, dot];
  Tablet.undone[desk] = undone;
  Drawing.board[desk] = board;
  world.events.push(lines.length === 0 ? { type: 'penPutDown', dot } : { type: 'stroked', lines, broken });
  if (!board.isSolved) return;
  if (level !== '') noteBest(world, desk, level, board.linesDrawn);
  world.events.push({ type: 'figureSolved', level, linesDrawn: board.linesDrawn, par });
}

/** Even a restart can be redone, stroke by stroke. */
function takeBack(world: World, desk: Entity, kept: number): void {
  const { Tablet } = world.components;
  const { strokes, undone } = read(Tablet, desk);
  Tablet.strokes[desk] = strokes.slice(0, kept);
  Tablet.undone[desk] = [...undone, ...strokes.slice(kept).reverse()];
  rebuildDrawing(world);
}

function noteBest(world: World, desk: Entity, level: string, linesDrawn: number): void {
  const solved = solvedLevels(world);
  const best = Math.min(linesDrawn, solved.find((entry) => entry.level === level)?.best ?? Infinity);
  const others = solved.filter((entry) => entry.level !== level);
  attach(world, desk, world.components.Desk, { solved: [...others, { level, best }] });
}
