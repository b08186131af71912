/** A customer has paid: they keep the bottle, and the coins go to the shop. */
import { childrenOf, despawn, detach, has, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';
import { problemOf } from '#systems/orders/index.ts';
import { sendSignal } from '#systems/statuses/index.ts';
import { changeBalance, noteInLedger, redeem } from '#systems/trade/index.ts';

export function redeemSales(world: World): void {
  redeem(world, 'potion', ({ amount }, customer) => completeSale(world, customer, amount));
}

function completeSale(world: World, customer: Entity, amount: number): void {
  const { Bill, Potion, Order, Charmed } = world.components;
  const shop = shopOf(world);
  const pay = read(Bill, customer);
  const tip = Math.min(pay.tip, amount);
  changeBalance(world, shop, 'coins', amount);
  noteInLedger(world, 'sales', amount - tip);
  noteInLedger(world, 'tips', tip);
  detach(world, customer, Bill);

  for (const potion of childrenOf(world, customer, Potion)) {
    const { type, moves, counts, shelf } = read(Potion, potion);
    const stillKnown = shelf.filter((id) => world.content.ingredients.has(id));
    const problem = problemOf(world, customer, stillKnown);
    // The brew is rated against the purse as it was before this payment.
    const terms = { ...problem.pay, purse: problem.pay.purse + amount };
    const charms = has(world, potion, Charmed) ? Charmed.charms[potion] : [];
    const performance = { problem: { ...problem, pay: terms, charms }, recipe: { type, moves } };
    const sale = { potionType: type, counts, pay, story: Order.story[customer], performance };
    world.events.push({ type: 'sold', customer: serialOf(world, customer), ...sale });
    despawn(world, potion);
  }
  sendSignal(world, shop, 'served');
  sendSignal(world, customer, 'served');
}
