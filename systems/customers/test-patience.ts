/** In Busy mode, customers at the counter grow impatient, and storm out when their mood is gone. */
import { CORE_STATUSES } from '#components/core/content.ts';
import type { CustomerState } from '#components/customers.ts';
import { serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { shopOf } from '#systems/core/queries.ts';
import { customersInShop } from '#systems/orders/queries.ts';
import { applyStatus, removeStatus } from '#systems/statuses/lifecycle.ts';
import { findStatus } from '#systems/statuses/queries.ts';
import { endWithoutSale } from './end-visit.ts';

const KEPT_WAITING: readonly CustomerState[] = ['ready', 'ordering', 'complaining', 'waiting'];

export function testPatience(world: World): void {
  const { Shop, Customer, Vitality } = world.components;
  const isBusy = Shop.mode[shopOf(world)] === 'busy';
  for (const customer of customersInShop(world)) {
    const impatience = findStatus(world, customer, CORE_STATUSES.impatient);
    if (!isBusy || !KEPT_WAITING.includes(Customer.state[customer])) {
      if (impatience !== undefined) removeStatus(world, customer, impatience);
    } else if (Vitality.value[customer] === 0) {
      endWithoutSale(world, customer);
      world.events.push({ type: 'stormedOut', customer: serialOf(world, customer) });
    } else if (impatience === undefined) {
      applyStatus(world, customer, CORE_STATUSES.impatient);
    }
  }
}
