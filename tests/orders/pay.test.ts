import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mixColour } from '#systems/brewing/rules/colour.ts';
import { EMPTY_MIX } from '#systems/effects/rules/step.ts';
import { payFor } from '#systems/orders/rules/pay.ts';

const TERMS = {
  base: 10,
  ratePerPotency: 2,
  fullRatePotency: 10,
  marks: [0, 20, 30],
  starPercent: 0,
  tipPercent: 0,
  payPercent: 100,
  promised: 0,
  advance: 0,
  purse: 999,
};

test.each([
  [0, 10],
  [10, 30],
  [14, 34],
  [999, 117],
])('potency %d pays %d: the rate tapers far above what was asked', (potency, total) => {
  expect(payFor(potency, TERMS).total).toBe(total);
});

test.each([
  [19, 0],
  [20, 5],
  [29, 5],
  [30, 10],
])('at potency %d the stars add %d', (potency, coins) => {
  expect(payFor(potency, { ...TERMS, starPercent: 50 }).forStars).toBe(coins);
});

test('pay never falls with potency, lies between the promise and the purse, and is the sum of its parts', () => {
  const terms = fc.record({
    base: fc.nat(100),
    ratePerPotency: fc.nat(5),
    fullRatePotency: fc.nat(50),
    marks: fc.constant([5, 40, 300]),
    starPercent: fc.nat(100),
    tipPercent: fc.nat(100),
    payPercent: fc.integer({ min: 100, max: 200 }),
    promised: fc.nat(200),
    advance: fc.nat(50),
    purse: fc.nat(400),
  });
  const property = fc.property(fc.nat(998), terms, (potency, drawn) => {
    const { base, forPotency, forStars, tip, bonus, advance, total } = payFor(potency, drawn);
    expect(base + forPotency + forStars + tip + bonus - advance).toBe(total);
    expect(total).toBeGreaterThanOrEqual(Math.min(drawn.promised, drawn.purse));
    expect(total).toBeLessThanOrEqual(drawn.purse);
    expect(payFor(potency + 1, drawn).total).toBeGreaterThanOrEqual(total);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test.each([
  [{}, '#35f0b4'],
  [{ spicy: 3 }, '#f55619'],
  [{ salty: 9, spicy: 1 }, '#4cb2f5'],
])('a mix of %j is %s', (counts, colour) => {
  expect(mixColour({ ...EMPTY_MIX.counts, ...counts })).toBe(colour);
});
