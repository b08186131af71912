/** Reads about customers and their orders. */
import { type CustomerDef, rowOf, type WishDef } from '#components/data/content.ts';
import { type Point, SPOT_NAMES, SPOTS, type Spot, type SpotName } from '#components/data/layout.ts';
import type { Taste } from '#components/data/mix.ts';
import type { Check, Pay } from '#components/data/orders.ts';
import { each, has, read } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { checklist } from '#rules/checklist.ts';
import { payFor } from '#rules/pay.ts';
import { rackOf } from './brewing.ts';
import { balanceOf, dayOf, shopOf, tuned } from './shop.ts';
import { statOf, vitalityShare } from './status.ts';

export function customersInShop(world: World): readonly Entity[] {
  return each(world, world.components.Customer, world.components.Position);
}

export function customerDef(world: World, customer: Entity): CustomerDef {
  return rowOf(world.content.customers, world.components.Customer.id[customer]);
}

export function wishOf(world: World, customer: Entity): WishDef {
  return rowOf(world.content.wishes, world.components.Order.wish[customer]);
}

export function positionOf(world: World, entity: Entity): Point {
  const { Position } = world.components;
  return { x: Position.x[entity], z: Position.z[entity] };
}

export function hasAcceptedOrder(world: World, customer: Entity): boolean {
  const { Order } = world.components;
  return has(world, customer, Order) && Order.accepted[customer];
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
  return world.components.Arrivals.walkInsLeft[shopOf(world)] + dueBack(world).length;
}

/** Those in the shop whose business is not yet done. */
export function visitsUnderWay(world: World): Entity[] {
  return customersInShop(world).filter((customer) => world.components.Customer.outcome[customer] === 'none');
}

/** One spot always stays free, so that people can swap places. */
export const isPacked = (world: World): boolean => customersInShop(world).length >= SPOT_NAMES.length - 1;

/** The first free spot, trying each use in turn. */
export function freeSpot(world: World, ...uses: Spot['use'][]): SpotName | undefined {
  const taken = new Set(customersInShop(world).map((customer) => world.components.Customer.spot[customer]));
  return uses.flatMap((use) => SPOT_NAMES.filter((name) => SPOTS[name].use === use)).find((name) => !taken.has(name));
}

export function checkOrder(world: World, customer: Entity, taste: Taste): Check[] {
  return checklist(taste, world.components.Order.potency[customer], wishOf(world, customer).condition);
}

export function fitsOrder(world: World, customer: Entity, taste: Taste): boolean {
  return checkOrder(world, customer, taste).every((check) => check.met);
}

/** What this customer would pay right now for a fitting potion of this potency. */
export function quote(world: World, customer: Entity, potency: number): Pay {
  return payFor(potency, {
    base: tuned(world, 'basePay') + wishOf(world, customer).bonus,
    ratePerPotency: tuned(world, 'payPerPotency'),
    fullRatePotency: world.components.Order.potency[customer] * tuned(world, 'fullRateUpTo'),
    tipPercent: tuned(world, 'fullMoodTip') * vitalityShare(world, customer),
    payPercent: statOf(world, shopOf(world), 'pay'),
    purse: balanceOf(world, customer, 'coins'),
  });
}

/** The weakest potion on the rack that fits the order, which leaves the stronger ones for harder orders. */
export function fittingPotion(world: World, customer: Entity): Entity | undefined {
  const { Potion } = world.components;
  return rackOf(world)
    .filter((potion) => fitsOrder(world, customer, read(Potion, potion)))
    .sort((first, second) => Potion.counts[first].potency - Potion.counts[second].potency)[0];
}
