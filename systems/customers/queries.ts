/** Reads about who is in the shop, and who is still to come. */
import { SPOT_NAMES } from '#components/core/layout.ts';
import { each } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { dayOf, shopOf } from '#systems/core/index.ts';
import { festivalToAnnounce } from '#systems/orders/index.ts';

export function customersInShop(world: World): readonly Entity[] {
  return each(world, world.components.Customer, world.components.Position);
}

/** Those outside whose order is due. */
export function dueBack(world: World): Entity[] {
  const { Customer, Order } = world.components;
  const today = dayOf(world);
  return each(world, Customer, Order).filter(
    (customer) => Customer.state[customer] === 'away' && Order.dueDay[customer] <= today,
  );
}

export function visitsToCome(world: World): number {
  const hosts = festivalToAnnounce(world) ? 1 : 0;
  return world.components.Arrivals.walkInsLeft[shopOf(world)] + dueBack(world).length + hosts;
}

/** Those in the shop whose business is not yet done. */
export function visitsUnderWay(world: World): Entity[] {
  return customersInShop(world).filter((customer) => world.components.Customer.outcome[customer] === 'none');
}

/** One spot always stays free, so that people can swap places. */
export const isPacked = (world: World): boolean => customersInShop(world).length >= SPOT_NAMES.length - 1;
