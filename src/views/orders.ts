/** Customers, their tickets, and the potions on the rack. */
import type { CustomerState, Outcome } from '#components/customers.ts';
import type { CustomerDef } from '#components/data/content.ts';
import type { Counts } from '#components/data/effects.ts';
import type { Taste } from '#components/data/mix.ts';
import type { Check, Pay } from '#components/data/orders.ts';
import type { Serial } from '#components/data/serial.ts';
import { FULL_PERCENT } from '#components/data/stats.ts';
import { each, has, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { rackOf } from '#queries/brewing.ts';
import { checkOrder, customerDef, fittingPotion, quote, wishOf } from '#queries/customers.ts';
import { dayOf } from '#queries/shop.ts';
import { vitalityShare } from '#queries/status.ts';
import { mixColour } from '#rules/colour.ts';
import { type ActionView, actionView } from './action.ts';
import { type StatusView, statusViews } from './statuses.ts';

export interface Appraisal {
  readonly checks: readonly Check[];
  /** null when the potion does not fit. */
  readonly pay: Pay | null;
}

export interface OrderView {
  readonly line: string;
  readonly potency: number;
  readonly dueInDays: number;
  /** The pay for a potion that just fits. */
  readonly leastPay: number;
  /** A potion on the rack that fits. */
  readonly ready: { readonly serve: ActionView; readonly appraisal: Appraisal } | null;
}

export interface CustomerView extends CustomerDef {
  readonly serial: Serial;
  readonly state: CustomerState;
  readonly outcome: Outcome;
  /** Percent. */
  readonly mood: number;
  readonly statuses: readonly StatusView[];
  readonly order: OrderView | null;
  readonly greet: ActionView;
  readonly accept: ActionView;
  readonly decline: ActionView;
}

export interface PotionView {
  readonly serial: Serial;
  readonly colour: string;
  readonly counts: Counts;
  readonly fired: boolean;
  /** Handing it to the customer in hand, whether or not it fits. */
  readonly serve: ActionView | null;
  readonly fits: boolean;
  readonly pourAway: ActionView;
}

export function appraise(world: World, customer: Entity, taste: Taste): Appraisal {
  const checks = checkOrder(world, customer, taste);
  return { checks, pay: checks.every((check) => check.met) ? quote(world, customer, taste.counts.potency) : null };
}

function serving(world: World, customer: Entity, potion: Entity) {
  return {
    serve: actionView(world, { type: 'serve', customer: serialOf(world, customer), potion: serialOf(world, potion) }),
    appraisal: appraise(world, customer, read(world.components.Potion, potion)),
  };
}

function orderView(world: World, customer: Entity): OrderView {
  const { potency, dueDay } = read(world.components.Order, customer);
  const potion = fittingPotion(world, customer);
  return {
    line: wishOf(world, customer).line,
    potency,
    dueInDays: Math.max(0, dueDay - dayOf(world)),
    leastPay: quote(world, customer, potency).total,
    ready: potion === undefined ? null : serving(world, customer, potion),
  };
}

export function customerViews(world: World): CustomerView[] {
  const { Customer, Order } = world.components;
  return each(world, Customer).map((entity) => {
    const customer = serialOf(world, entity);
    return {
      ...customerDef(world, entity),
      serial: customer,
      state: Customer.state[entity],
      outcome: Customer.outcome[entity],
      mood: Math.round(vitalityShare(world, entity) * FULL_PERCENT),
      statuses: statusViews(world, entity),
      order: has(world, entity, Order) ? orderView(world, entity) : null,
      greet: actionView(world, { type: 'greet', customer }),
      accept: actionView(world, { type: 'accept', customer }),
      decline: actionView(world, { type: 'decline', customer }),
    };
  });
}

export function rackView(world: World, customer: Entity | undefined): PotionView[] {
  return rackOf(world).map((potion) => {
    const { counts, fired } = read(world.components.Potion, potion);
    const offered = customer === undefined ? null : serving(world, customer, potion);
    return {
      serial: serialOf(world, potion),
      colour: mixColour(counts),
      counts,
      fired,
      serve: offered?.serve ?? null,
      fits: Boolean(offered?.appraisal.pay),
      pourAway: actionView(world, { type: 'pourAway', potion: serialOf(world, potion) }),
    };
  });
}
