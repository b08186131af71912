/** Answers the shop's PenIntent: moves the pen by the rules of drawing, and notes a level that is solved. */
import { attach, detach, each, read } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { solvedLevels } from './queries.ts';
import { strokeTo } from './rules/board.ts';
import { rebuildDrawing } from './tablet.ts';

export function drawStrokes(world: World): void {
  const { Tablet, PenIntent } = world.components;
  for (const shop of each(world, PenIntent)) {
    const step = PenIntent.step[shop];
    const { strokes, undone } = read(Tablet, shop);
    detach(world, shop, PenIntent);

    if (step.type === 'stroke') {
      draw(world, shop, step.dot, []);
    } else if (step.type === 'redoStroke') {
      draw(world, shop, undone[undone.length - 1], undone.slice(0, -1));
    } else {
      takeBack(world, shop, step.type === 'undoStroke' ? strokes.length - 1 : 0);
      world.events.push({ type: step.type === 'undoStroke' ? 'strokeUndone' : 'figureRestarted' });
    }
  }
}

function draw(world: World, shop: Entity, dot: number, undone: readonly number[]): void {
  const { Tablet, Drawing } = world.components;
  const { figure, strokes, level, par } = read(Tablet, shop);
  const { refused, lines, broken, board } = strokeTo(figure, Drawing.board[shop], dot);
  if (refused) return;

  Tablet.strokes[shop] = [...strokes, dot];
  Tablet.undone[shop] = undone;
  Drawing.board[shop] = board;
  world.events.push(lines.length === 0 ? { type: 'penPutDown', dot } : { type: 'stroked', lines, broken });
  if (!board.isSolved) return;
  if (level !== '') noteBest(world, shop, level, board.linesDrawn);
  world.events.push({ type: 'figureSolved', level, linesDrawn: board.linesDrawn, par });
}

/** Even a restart can be redone, stroke by stroke. */
function takeBack(world: World, shop: Entity, kept: number): void {
  const { Tablet } = world.components;
  const { strokes, undone } = read(Tablet, shop);
  Tablet.strokes[shop] = strokes.slice(0, kept);
  Tablet.undone[shop] = [...undone, ...strokes.slice(kept).reverse()];
  rebuildDrawing(world);
}

function noteBest(world: World, shop: Entity, level: string, linesDrawn: number): void {
  const solved = solvedLevels(world);
  const best = Math.min(linesDrawn, solved.find((entry) => entry.level === level)?.best ?? Infinity);
  const others = solved.filter((entry) => entry.level !== level);
  attach(world, shop, world.components.Desk, { solved: [...others, { level, best }] });
}
