/** What a customer pays. */
import { rowOf } from '#components/core/content.ts';
import { MAX_COUNT } from '#components/effects/language.ts';
import { has, read } from '#components/entities.ts';
import type { Pay, PayTerms } from '#components/orders/shapes.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { REGULARS, standingOf } from '#systems/regulars/index.ts';
import { rankOf } from '#systems/renown/index.ts';
import { statOf, vitalityShare } from '#systems/statuses/index.ts';
import { balanceOf } from '#systems/trade/index.ts';
import { marksOf } from './mark-queries.ts';
import { askedBy } from './queries.ts';
import { payFor } from './rules/pay.ts';
import { ORDERS, PAY } from './tuning.ts';

/** By their mood and their bond at this moment. */
function tipPercentOf(world: World, customer: Entity): number {
  const moodTip =
    (tuned(world, PAY.fullMoodTip) + statOf(world, shopOf(world), 'tip')) * vitalityShare(world, customer);
  const isFriend = standingOf(world, world.components.Customer.id[customer]) === 'friend';
  return moodTip + (isFriend ? tuned(world, REGULARS.friendTip) : 0);
}

/** A day has room for only so many orders. The visitors whom the shop draws beyond that bid its prices up. */
const queueOf = (world: World) =>
  Math.max(0, Math.floor(statOf(world, shopOf(world), 'visitors')) - tuned(world, ORDERS.extraOrders));

/** The terms as they stand, before any promise or advance. */
function openTermsOf(world: World, customer: Entity): PayTerms {
  const { Order } = world.components;
  const { price } = rowOf(world.content.potions, Order.type[customer]);
  const usual = askedBy(world, customer).reduce((sum, { bonus }) => sum + bonus, price);
  const marks = marksOf(world, customer);
  return {
    base: (usual * rankOf(world).pay) / FULL_PERCENT,
    marks,
    starPercent: tuned(world, PAY.payPerStar),
    ratePerPotency: tuned(world, PAY.payPerPotency),
    fullRatePotency: Order.potency[customer] * tuned(world, PAY.fullRateUpTo),
    tipPercent: tipPercentOf(world, customer),
    payPercent: statOf(world, shopOf(world), 'pay') + queueOf(world) * tuned(world, PAY.payPerQueuer),
    promised: 0,
    advance: 0,
    purse: balanceOf(world, customer, 'coins'),
  };
}

/** Their quote, or the one that they are about to be given. */
export function quoteOf(world: World, customer: Entity): RowOf<'Quote'> {
  const { Quote, Order } = world.components;
  if (has(world, customer, Quote)) return read(Quote, customer);
  return { least: payFor(Order.potency[customer], openTermsOf(world, customer)).total, tipPercent: 0 };
}

/** A contest's round pays nothing. These terms only tell the solver that each point of potency outweighs any card. */
const ROUND_TERMS = {
  base: 0,
  ratePerPotency: 100,
  fullRatePotency: MAX_COUNT,
  tipPercent: 0,
  payPercent: FULL_PERCENT,
};

export function payTermsOf(world: World, customer: Entity): PayTerms {
  const terms = openTermsOf(world, customer);
  if (has(world, customer, world.components.Round)) return { ...terms, ...ROUND_TERMS };
  const { least, tipPercent } = quoteOf(world, customer);
  return {
    ...terms,
    tipPercent: Math.max(terms.tipPercent, tipPercent),
    promised: least,
    advance: world.components.Order.advance[customer],
  };
}

/** What this customer would pay right now for a fitting potion of this potency. */
export const payOf = (world: World, customer: Entity, potency: number): Pay =>
  payFor(potency, payTermsOf(world, customer));
