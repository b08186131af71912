/** What the shop buys for its customers: a round for all, or a refund for one. */
import { serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { tuned } from '#systems/core/index.ts';
import { changeBond, REGULARS } from '#systems/regulars/index.ts';
import { applyStatus } from '#systems/statuses/index.ts';
import { changeBalance, redeem } from '#systems/trade/index.ts';
import { customersInShop } from './queries.ts';

export function redeemRounds(world: World): void {
  redeem(world, 'round', ({ item }) => {
    for (const customer of customersInShop(world)) applyStatus(world, customer, item);
    world.events.push({ type: 'roundServed', status: item });
  });
}

export function redeemRefunds(world: World): void {
  const { Customer } = world.components;
  redeem(world, 'refund', ({ item, amount }) => {
    changeBond(world, item, tuned(world, REGULARS.bondForAmends), 'refunded');
    for (const customer of customersInShop(world).filter((present) => Customer.id[present] === item)) {
      changeBalance(world, customer, 'coins', amount);
      world.events.push({ type: 'refunded', customer: serialOf(world, customer) });
    }
  });
}
