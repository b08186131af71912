import { expect, test } from 'vitest';
import { placeDots } from '#src/desk/ui/geometry.ts';
import { Gesture } from '#src/desk/ui/gesture.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { strokeTo } from '#systems/desk/rules/board.ts';
import { generateFigure } from '#systems/desk/rules/generate.ts';
import { parseFigure } from '#systems/desk/rules/notation.ts';
import { solveFigure } from '#systems/desk/rules/solve.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';

// Dots 0, 1 and 2 in a row, and 3 below the middle.
const FIGURE = parseFigure('a0-e0-i0-e4-a0.e0-e4');
const [LEFT, MIDDLE, RIGHT, BELOW] = placeDots(FIGURE);
const BLANK = { lines: [], pen: null, linesDrawn: 0, isSolved: false };
const beside = ({ x, y }, across, down) => ({ x: x + across, y: y + down });

function drag(drawn, [start, ...moves]) {
  const board = drawn.reduce((before, dot) => strokeTo(FIGURE, before, dot).board, BLANK);
  const gesture = Gesture.begin(FIGURE, board, start);
  const results = [...moves.map((move) => gesture.moveTo(move)), gesture.endAt(moves.at(-1) ?? start)];
  return results.flatMap((result) => result.dragged ?? `tap ${result.tapped}`);
}

test.each([
  ['a shaky press is a tap', [], [beside(LEFT, 2, 1), beside(LEFT, 5, 3)], ['tap 0']],
  ['a quick drag joins the dots that it flew over', [], [LEFT, RIGHT, BELOW], [0, 1, 2, 3]],
  ['a drag from the pen only picks it up', [0], [LEFT, BELOW], [3]],
  ['a press on another dot that slides away draws nothing', [3], [LEFT, MIDDLE], []],
  [
    'passing near a dot does not join it, but letting go near one does',
    [0],
    [LEFT, beside(MIDDLE, 0, 8), beside(RIGHT, -7, 4)],
    [2],
  ],
  ['letting go in the open joins nothing more', [0], [LEFT, beside(LEFT, 5, 50)], []],
  ['after a refused stroke, nothing is drawn from where the pen is not', [0, 1], [MIDDLE, LEFT, BELOW], [0]],
  ['back at the pen, the drag draws again', [0, 1], [MIDDLE, LEFT, MIDDLE, BELOW], [0, 3]],
])('%s', (_name, drawn, places, strokes) => {
  expect(drag(drawn, places)).toEqual(strokes);
});

test('a press near no dot starts nothing', () => {
  expect(Gesture.begin(FIGURE, BLANK, { x: 15, y: 90 })).toBeNull();
});

test('a figure is centred and keeps its proportions', () => {
  expect([LEFT, BELOW]).toEqual([
    { x: 9, y: 29.5 },
    { x: 50, y: 70.5 },
  ]);
});

test('the solution of every level, and of generated figures with strays, can be drawn in one straight drag', () => {
  const generated = Array.from({ length: 100 }, (_, seed) => generateFigure(diceFor(`drag ${seed}`), 4 + (seed % 2)));
  for (const { figure } of [...SHIPPED.talismans.values(), ...generated]) {
    const { path } = solveFigure(figure, 100_000);
    const points = placeDots(figure);
    const gesture = Gesture.begin(figure, BLANK, points[path[0]]);
    expect(path.slice(1).flatMap((dot) => gesture.moveTo(points[dot]).dragged)).toEqual(path);
  }
});
