import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { get, serialOf } from '#components/entities.ts';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { markOrders } from '#systems/orders/mark-orders.ts';
import { marksOf } from '#systems/orders/mark-queries.ts';
import { marksFor, starsFor } from '#systems/orders/rules/marks.ts';
import { earnRenown } from '#systems/renown/earn.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { customerIn, shopWith } from '#tests/fixtures/world.ts';

const USUAL = { second: 20, third: 40 };
const asking = (text, ease) => ({ condition: text ? parseCondition(text) : null, ease });

test.each([
  [5, 0],
  [6, 1],
  [9, 2],
  [12, 2],
  [13, 3],
  [999, 3],
])('potency %d earns %d stars against 6, 9 and 13', (potency, stars) => {
  expect(starsFor(potency, [6, 9, 13])).toBe(stars);
});

describe('marksFor', () => {
  test.each([
    ['nothing', [], { second: 20, third: 40 }],
    ['a wish with no condition', [asking('', 50)], { second: 20, third: 40 }],
    ['one wish', [asking('fired', 25)], { second: 15, third: 30 }],
    ['two wishes', [asking('fired', 25), asking('sweet >= 1', 20)], { second: 12, third: 24 }],
    ['a mild potion', [asking('potency <= 20', 0)], { second: 10, third: 20 }],
    ['a potion under 20', [asking('fired and potency < 20', 0)], { second: 10, third: 19 }],
  ])('asking for %s', (_what, asked, marks) => {
    expect(marksFor(4, USUAL, asked)).toEqual(marks);
  });

  test('keeps the marks apart above a high first mark', () => {
    expect(marksFor(50, USUAL, [])).toEqual({ second: 51, third: 52 });
  });

  test('never falls, and never asks for more than the order allows', () => {
    const property = fc.property(fc.nat(60), fc.nat(60), fc.nat(90), (least, room, ease) => {
      const { second, third } = marksFor(least, USUAL, [asking(`potency <= ${least + room}`, ease)]);
      const ladder = [least, second, third, least + room];
      expect(ladder).toEqual(ladder.toSorted((low, high) => low - high));
    });
    fc.assert(property, seeded(200));
  });
});

describe('markOrders', () => {
  function marked(options, order = {}) {
    const world = shopWith(options);
    const customer = customerIn(world, { order });
    markOrders(world);
    return { world, customer };
  }
  const marksIn = ({ world, customer }) => marksOf(world, customer);

  test('follows the rank', () => {
    expect(marksIn(marked({ renown: 50 }))).toEqual([4, 40, 60]);
  });

  test('never follows the shelf', () => {
    expect(marksIn(marked({ shelf: Array(9).fill('berry') }))).toEqual(marksIn(marked({})));
  });

  test('is eased by a wish', () => {
    expect(marksIn(marked({}, { wishes: ['mild'] }))).toEqual([4, 17, 26]);
  });

  test('is tunable', () => {
    expect(marksIn(marked({ tuning: { secondMarkHeight: 50, thirdMarkHeight: 200 } }))).toEqual([4, 10, 60]);
  });

  test('leaves them as they were when a rank is reached, and across a reload', () => {
    const { world, customer } = marked({});
    earnRenown(world, 50);
    markOrders(world);
    const loaded = reloaded(world);
    expect(marksOf(loaded, get(loaded, serialOf(world, customer)))).toEqual([4, 20, 30]);
  });
});
