/** Reads about customers and their orders. */
import { type CustomerDef, rowOf, type StoryDef, type WishDef } from '#components/core/content.ts';
import { SPOT_NAMES } from '#components/core/layout.ts';
import type { Condition } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';
import { each, has, read, serialOf } from '#components/entities.ts';
import type { Check } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import { dayOf, phaseOf, shopOf } from '#systems/core/queries.ts';
import { festivalToAnnounce } from './festivals.ts';
import { checklist } from './rules/checklist.ts';
import { conditionOfAll } from './rules/wish-draw.ts';

export function customersInShop(world: World): readonly Entity[] {
  return each(world, world.components.Customer, world.components.Position);
}

export function customerDef(world: World, customer: Entity): CustomerDef {
  return rowOf(world.content.customers, world.components.Customer.id[customer]);
}

export function wishesOf(world: World, customer: Entity): WishDef[] {
  return world.components.Order.wishes[customer].map((id) => rowOf(world.content.wishes, id));
}

export function storyOf(world: World, customer: Entity): StoryDef | undefined {
  return world.content.stories.get(world.components.Order.story[customer]);
}

/** All that an order asks for besides its type and potency. */
export function conditionOf(world: World, customer: Entity): Condition | null {
  const story = storyOf(world, customer);
  return conditionOfAll([...wishesOf(world, customer), ...(story ? [story] : [])]);
}

export function hasAcceptedOrder(world: World, customer: Entity): boolean {
  const { Order } = world.components;
  return has(world, customer, Order) && Order.accepted[customer];
}

/** Whoever had not come in by closing time comes the next day. */
export function daysUntilDue(world: World, customer: Entity): number {
  const soonest = phaseOf(world) === 'evening' ? 1 : 0;
  return Math.max(soonest, world.components.Order.dueDay[customer] - dayOf(world));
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

/** A potion or a mix. Left without a type, it is taken to be of the right one. */
type Sample = Taste & { readonly type?: string };

export function checkOrder(world: World, customer: Entity, sample: Sample): Check[] {
  const { Order } = world.components;
  const checks = checklist(sample, Order.potency[customer], conditionOf(world, customer));
  if (sample.type === undefined || sample.type === Order.type[customer]) return checks;
  return [{ wording: [rowOf(world.content.potions, Order.type[customer]).name], met: false, actual: null }, ...checks];
}

export function fitsOrder(world: World, customer: Entity, sample: Sample): boolean {
  return checkOrder(world, customer, sample).every((check) => check.met);
}

/** The weakest that fits, which leaves the stronger ones for harder orders. */
function weakestFitting(world: World, customer: Entity, potions: readonly Entity[]): Entity | undefined {
  const { Potion } = world.components;
  return potions
    .filter((potion) => fitsOrder(world, customer, read(Potion, potion)))
    .sort((first, second) => Potion.counts[first].potency - Potion.counts[second].potency)[0];
}

/**
 * Accepted orders that are still open, the earliest due first, each with the bottle that stands ready for it alone.
 * What was brewed while today's customer stood unanswered is theirs, before any order for a later day.
 */
export function promisedPotions(world: World): Map<Entity, Entity | undefined> {
  const { Customer, Order } = world.components;
  const isUnanswered = (customer: Entity) =>
    Customer.state[customer] === 'ordering' && Order.dueDay[customer] <= dayOf(world);
  const isOpen = (customer: Entity) => Order.accepted[customer] && Customer.state[customer] !== 'collecting';
  const ordering = each(world, Customer, Order);
  const inTurn = [...ordering.filter(isOpen), ...ordering.filter(isUnanswered)].sort(
    (first, second) => Order.dueDay[first] - Order.dueDay[second],
  );

  const promised = new Map<Entity, Entity | undefined>();
  let unclaimed = rackOf(world);
  for (const customer of inTurn) {
    const isFor = (potion: Entity) => isOpen(customer) || serialOf(world, potion) > serialOf(world, customer);
    const potion = weakestFitting(world, customer, unclaimed.filter(isFor));
    unclaimed = unclaimed.filter((other) => other !== potion);
    if (potion !== undefined || isOpen(customer)) promised.set(customer, potion);
  }
  return promised;
}

/** A potion on the rack that fits the order, and that no other order is counting on. */
export function fittingPotion(world: World, customer: Entity): Entity | undefined {
  const promised = promisedPotions(world);
  if (promised.has(customer)) return promised.get(customer);
  const claimed = new Set(promised.values());
  return weakestFitting(
    world,
    customer,
    rackOf(world).filter((potion) => !claimed.has(potion)),
  );
}
