import { expect, test } from 'vitest';
import { freePlace } from '#src/ui/free-place.ts';

const AREA = { x: 0, y: 0, width: 200, height: 100 };
const box = (x, y, width = 40, height = 20) => ({ x, y, width, height });

test.each([
  ['stays where nothing is in its way', box(50, 50), [box(100, 50)], 40, box(50, 50)],
  ['comes back in from beyond the edge', box(-30, 95), [], 0, box(0, 80)],
  ['takes the shortest way off another', box(50, 50), [box(85, 50)], 40, box(42, 50)],
  ['goes below a panel that reaches the top', box(50, 5), [box(0, 0, 200, 30)], 40, box(50, 33)],
  ['has no place when all that is free is out of reach', box(50, 5), [box(0, 0, 200, 70)], 40, undefined],
])('a label %s', (_name, wanted, taken, reach, place) => {
  expect(freePlace(wanted, taken, AREA, reach)).toEqual(place);
});
