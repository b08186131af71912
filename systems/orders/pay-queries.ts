/** What a customer pays. */
import { rowOf } from '#components/core/content.ts';
import { has, read } from '#components/entities.ts';
import type { Pay, PayTerms } from '#components/orders/shapes.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { REGULARS, standingOf } from '#systems/regulars/index.ts';
import { statOf, vitalityShare } from '#systems/statuses/index.ts';
import { balanceOf } from '#systems/trade/index.ts';
import { storyOf, wishesOf } from './queries.ts';
import { payFor } from './rules/pay.ts';
import { PAY } from './tuning.ts';

/** By their mood and their bond at this moment. */
function tipPercentOf(world: World, customer: Entity): number {
  const moodTip =
    (tuned(world, PAY.fullMoodTip) + statOf(world, shopOf(world), 'tip')) * vitalityShare(world, customer);
  const isFriend = standingOf(world, world.components.Customer.id[customer]) === 'friend';
  return moodTip + (isFriend ? tuned(world, REGULARS.friendTip) : 0);
}

/** The terms as they stand, before any promise or advance. */
function openTermsOf(world: World, customer: Entity): PayTerms {
  const { Order } = world.components;
  const extras = [...wishesOf(world, customer), storyOf(world, customer)];
  return {
    base: extras.reduce(
      (sum, extra) => sum + (extra?.bonus ?? 0),
      rowOf(world.content.potions, Order.type[customer]).price,
    ),
    ratePerPotency: tuned(world, PAY.payPerPotency),
    fullRatePotency: Order.potency[customer] * tuned(world, PAY.fullRateUpTo),
    tipPercent: tipPercentOf(world, customer),
    payPercent: statOf(world, shopOf(world), 'pay'),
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

export function payTermsOf(world: World, customer: Entity): PayTerms {
  const terms = openTermsOf(world, customer);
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
