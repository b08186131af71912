import { expect, test } from 'vitest';
import { scoreDelivery } from '#systems/ingredients/rules/delivery-score.ts';
import { pantryOf, readCases } from '#tests/fixtures/cases.ts';

const pantry = pantryOf('sampler.tsv');

test('the worked cases in score.jsonl', () => {
  for (const { set, needs, expect: expected } of readCases('score.jsonl')) {
    expect(scoreDelivery(pantry.hand(set), needs).score, set.join(', ')).toBe(expected.score);
  }
});

test('only the first unmet need costs, one point for each ingredient', () => {
  const { score, terms } = scoreDelivery(pantry.hand(['Wormwood', 'Quicksilver']), ['sweet', 'sour']);
  expect(terms).toMatchObject({ fedConsumers: 1, unmetNeed: -2, imbalance: 0 });
  expect(score).toBe(-1);
});
