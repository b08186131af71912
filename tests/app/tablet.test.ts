import { expect, test } from 'vitest';
import { placeDots } from '#src/ui/desk/geometry.ts';
import { Gesture } from '#src/ui/desk/gesture.ts';

// A row of three, and one below the middle.
const POINTS = [
  { x: 10, y: 10 },
  { x: 50, y: 10 },
  { x: 90, y: 10 },
  { x: 50, y: 50 },
];

function drag(pen, [start, ...moves]) {
  const at = ([x, y]) => ({ x, y });
  const gesture = Gesture.begin(POINTS, at(start), pen);
  const results = [...moves.map((move) => gesture.moveTo(at(move))), gesture.endAt(at(moves.at(-1) ?? start))];
  return results.flatMap((result) => result.dragged ?? `tap ${result.tapped}`);
}

test.each([
  [
    'a shaky press is a tap',
    null,
    [
      [12, 11],
      [15, 13],
    ],
    ['tap 0'],
  ],
  [
    'a quick drag joins the dots that it flew over',
    null,
    [
      [10, 10],
      [90, 10],
      [50, 50],
    ],
    [0, 1, 2, 3],
  ],
  [
    'a drag from the pen only picks it up',
    0,
    [
      [10, 10],
      [50, 50],
    ],
    [3],
  ],
  [
    'a drag from another dot strokes to it first',
    3,
    [
      [10, 10],
      [50, 10],
    ],
    [0, 1],
  ],
  [
    'passing near a dot does not join it, but letting go near one does',
    0,
    [
      [10, 10],
      [50, 18],
      [83, 14],
    ],
    [2],
  ],
  [
    'letting go in the open joins nothing more',
    0,
    [
      [10, 10],
      [20, 60],
    ],
    [],
  ],
  [
    'going back to the last dot is a stroke of its own',
    0,
    [
      [10, 10],
      [50, 10],
      [10, 10],
    ],
    [1, 0],
  ],
])('%s', (_name, pen, places, strokes) => {
  expect(drag(pen, places)).toEqual(strokes);
});

test('a press near no dot starts nothing', () => {
  expect(Gesture.begin(POINTS, { x: 20, y: 80 }, null)).toBeNull();
});

test('a figure is centred and keeps its proportions', () => {
  const dots = [
    { x: 2, y: 3 },
    { x: 6, y: 5 },
  ];
  expect(placeDots({ dots })).toEqual([
    { x: 9, y: 29.5 },
    { x: 91, y: 70.5 },
  ]);
});
