import { expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { spawnDelivery } from '#prefabs/ingredients.ts';
import { recordOf } from '#systems/cellar/queries.ts';
import { redeemErrands } from '#systems/cellar/redeem-errands.ts';
import { resolveCommand } from '#systems/commands.ts';
import { newsOf } from '#systems/core/queries.ts';
import { arrivedCrates } from '#systems/ingredients/queries.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { priceOf } from '#systems/trade/queries.ts';
import { settleTransactions } from '#systems/trade/settle-transactions.ts';
import { shopAbove } from '#tests/fixtures/arena.ts';
import { shelfIds, stockOf } from '#tests/fixtures/world.ts';

test('an errand is a sale: an offer with a cost, a transaction, and then the coins', () => {
  const world = shopAbove({
    shelf: ['lily', 'sugar', 'lily', 'lily'],
    coins: 5,
    tuning: { startingBond: 40, bondForErrand: 9 },
  });
  const { Offer, Transaction, Regular } = world.components;
  const crate = spawnDelivery(world, ['yeast'], 'crate');
  world.commands.push({ type: 'finishErrand', id: 'bouquet' });
  resolveCommand(world);
  const [offer] = each(world, Offer, Transaction);
  expect(priceOf(world, offer)).toEqual([{ resource: 'coins', amount: 70 }]);

  settleTransactions(world);
  expect(shelfIds(world)).toEqual(['sugar', 'lily']);
  expect(stockOf(world).coins).toBe(5);

  redeemErrands(world);
  expect(stockOf(world).coins).toBe(75);
  expect(Regular.bond[meet(world, 'ann')]).toBe(49);
  expect(recordOf(world).errandsDone).toEqual(['bouquet']);
  expect(newsOf(world)).toEqual([{ kind: 'errand', id: 'bouquet' }]);
  expect(arrivedCrates(world)).toEqual([crate]);
});
