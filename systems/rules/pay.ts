/** What a potion fetches. */
import type { Pay } from '#components/data/orders.ts';
import { FULL_PERCENT } from '#components/data/stats.ts';

export interface PayTerms {
  readonly base: number;
  readonly ratePerPotency: number;
  /** Potency beyond this earns less and less, so that one huge potion thrills without breaking the economy. */
  readonly fullRatePotency: number;
  readonly tipPercent: number;
  /** The seller's pay stat. */
  readonly payPercent: number;
  readonly purse: number;
}

/** Starts at full value and flattens like a square root. */
const tapered = (excess: number) => Math.sqrt(2 * excess + 1) - 1;

/** The parts always add up to the total: what the purse cannot cover comes off the last parts first. */
export function payFor(potency: number, terms: PayTerms): Pay {
  const atFullRate = Math.min(potency, terms.fullRatePotency);
  let total = 0;
  const take = (coins: number) => {
    const part = Math.min(Math.round(coins), terms.purse - total);
    total += part;
    return part;
  };

  const base = take(terms.base);
  const forPotency = take(terms.ratePerPotency * (atFullRate + tapered(potency - atFullRate)));
  const price = total;
  const tip = take((price * terms.tipPercent) / FULL_PERCENT);
  const bonus = take((price * terms.payPercent) / FULL_PERCENT - price) || 0;
  return { base, forPotency, tip, bonus, total };
}
