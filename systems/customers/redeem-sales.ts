/** A customer has paid: they keep the bottle, and the coins go to the shop. */
import { childrenOf, despawn, detach, each, has, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';
import { isRenownDue, performanceOf } from '#systems/orders/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';
import { earnRenown, renownForStars } from '#systems/renown/index.ts';
import { sendSignal } from '#systems/statuses/index.ts';
import { changeBalance, noteInLedger, redeem } from '#systems/trade/index.ts';

export function redeemSales(world: World): void {
  redeem(world, 'potion', ({ amount }, customer) => completeSale(world, customer, amount));
}

function completeSale(world: World, customer: Entity, amount: number): void {
  const { Bill, Potion, Order } = world.components;
  const shop = shopOf(world);
  const pay = read(Bill, customer);
  const tip = Math.min(pay.tip, amount);
  changeBalance(world, shop, 'coins', amount);
  noteInLedger(world, 'sales', amount - tip);
  noteInLedger(world, 'tips', tip);
  detach(world, customer, Bill);

  for (const potion of childrenOf(world, customer, Potion)) {
    const { type, counts } = read(Potion, potion);
    const { problem, recipe } = performanceOf(world, customer, potion);
    // A better recipe is priced against the purse as it was before this payment.
    const terms = { ...problem.pay, purse: problem.pay.purse + amount };
    const performance = { problem: { ...problem, pay: terms }, recipe };
    const stars = starsFor(counts.potency, terms.marks);
    const renown = claimRenown(world, potion) ? renownForStars(world, stars) : 0;
    noteInLedger(world, 'stars', stars);
    earnRenown(world, renown);
    const sale = { potionType: type, counts, pay, story: Order.story[customer], stars, renown, performance };
    world.events.push({ type: 'sold', customer: serialOf(world, customer), ...sale });
    despawn(world, potion);
  }
  sendSignal(world, shop, 'served');
  sendSignal(world, customer, 'served');
}

/** True once for each brew, however many bottles it filled. */
function claimRenown(world: World, potion: Entity): boolean {
  const { Batch } = world.components;
  if (!isRenownDue(world, potion)) return false;
  for (const bottle of each(world, Batch)) {
    if (has(world, potion, Batch) && Batch.number[bottle] === Batch.number[potion]) Batch.isRenowned[bottle] = true;
  }
  return true;
}
