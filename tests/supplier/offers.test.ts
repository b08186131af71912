import { describe, expect, test } from 'vitest';
import { each, read } from '#components/entities.ts';
import { build } from '#systems/buildings/build.ts';
import { shopOf } from '#systems/core/queries.ts';
import { priceOfIngredient } from '#systems/ingredients/queries.ts';
import { isUnlocked } from '#systems/supplier/queries.ts';
import { stockSingles } from '#systems/supplier/stock-singles.ts';
import { isFromSheet, priceOf } from '#systems/trade/queries.ts';
import { answer, customerIn, eventsOf, offerNamed, play, shopWith } from '#tests/fixtures/world.ts';

test('a round is sold once somebody is there to drink it', () => {
  const world = shopWith({ coins: 5 });
  customerIn(world);
  const events = play(world, { type: 'buy', offer: offerNamed(world, 'tea') });
  expect(eventsOf(events, 'roundServed')).toEqual([{ type: 'roundServed', status: 'tea' }]);
});

test('an offer that requires a building is on sale once that stands', () => {
  const world = shopWith();
  const rim = world.content.offers.get('rim');
  expect(isUnlocked(world, rim)).toBe(false);
  build(world, shopOf(world), 'planter');
  expect(isUnlocked(world, rim)).toBe(true);
});

describe('stockSingles', () => {
  const tuning = { singlesOnSale: 2 };
  const singlesIn = (world) => each(world, world.components.Offer).filter((offer) => !isFromSheet(world, offer));

  test.each(['morning', 'open'])('sells none in the phase %s', (phase) => {
    const world = shopWith({ phase, tuning });
    stockSingles(world);
    expect(singlesIn(world)).toEqual([]);
  });

  test('sells a few all evening, one of each at its own price, and none in the night', () => {
    const world = shopWith({ phase: 'evening', tuning });
    stockSingles(world);
    stockSingles(world);
    expect(singlesIn(world)).toHaveLength(2);
    for (const single of singlesIn(world)) {
      const { item, amount } = read(world.components.Offer, single);
      const price = priceOfIngredient(world, world.content.ingredients.get(item));
      expect(amount).toBe(1);
      expect(priceOf(world, single)).toEqual([{ resource: 'coins', amount: price }]);
    }
    answer(world, stockSingles, shopOf(world), { NewDay: { day: 2 } });
    expect(singlesIn(world)).toEqual([]);
  });
});
