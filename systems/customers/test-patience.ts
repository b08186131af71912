/** In Busy mode, customers at the counter grow impatient, and storm out when their mood is gone. */
import type { CustomerState } from '#components/customers.ts';
import { serialOf } from '#components/entities.ts';
import { CORE_STATUSES } from '#components/statuses/rows.ts';
import type { World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';
import { applyStatus, findStatus, removeStatus } from '#systems/statuses/index.ts';
import { endWithoutSale } from './end-visit.ts';
import { customersInShop } from './queries.ts';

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
