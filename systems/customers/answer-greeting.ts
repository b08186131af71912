/** What a greeted customer wants, which depends on what they think of the shop. */
import { detach, has } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnOffer } from '#prefabs/trade.ts';
import { tuned, withDice } from '#systems/core/index.ts';
import { happens, pickOne } from '#systems/core/rules/index.ts';
import { placeOrder } from '#systems/orders/index.ts';
import { giveGift, meet, nextQuestPart, REGULARS, standingOf } from '#systems/regulars/index.ts';
import { setState } from './visits.ts';

const GRUDGES = ['harder', 'fickle', 'refund'] as const;

export function answerGreeting(world: World, customer: Entity): void {
  const { Customer, Posted } = world.components;
  const id = Customer.id[customer];
  const regular = meet(world, id);
  const standing = standingOf(world, id);
  setState(world, customer, 'ordering');

  if (standing === 'friend') perhapsGiveGift(world, customer);
  if (has(world, customer, Posted)) detach(world, customer, Posted);
  else if (regular !== undefined && standing === 'cross') callWithGrudge(world, customer, regular);
  else placeOrder(world, customer, { story: nextQuestPart(world, customer) });
}

function perhapsGiveGift(world: World, customer: Entity): void {
  if (withDice(world, 'regulars', (dice) => happens(dice, tuned(world, REGULARS.giftChance))))
    giveGift(world, customer, 1);
}

function callWithGrudge(world: World, customer: Entity, regular: Entity): void {
  const { Regular, Order } = world.components;
  const refund = Math.round((Regular.lastPaid[regular] * tuned(world, REGULARS.refundShare)) / FULL_PERCENT);
  const grudges = GRUDGES.filter((grudge) => grudge !== 'refund' || refund > 0);
  const grudge = withDice(world, 'regulars', (dice) => pickOne(dice, grudges));

  if (grudge === 'refund') {
    const id = Regular.id[regular];
    const costs = [{ resource: 'coins', amount: refund } as const];
    spawnOffer(world, customer, {
      id: `refund:${id}`,
      grants: 'refund',
      item: id,
      amount: refund,
      limit: 'once',
      costs,
    });
    Regular.lastPaid[regular] = 0;
    setState(world, customer, 'complaining');
  } else {
    placeOrder(world, customer, { harder: grudge === 'harder' });
    Order.fickle[customer] = grudge === 'fickle';
  }
}
