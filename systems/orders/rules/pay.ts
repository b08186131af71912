/** What a potion fetches. */
import type { Pay, PayTerms } from '#components/orders/shapes.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { starsFor } from './marks.ts';

/** Starts at full value and flattens like a square root. */
const tapered = (excess: number) => Math.sqrt(2 * excess + 1) - 1;

/** The parts, less the advance, always make the total: what the purse cannot cover comes off the last parts first. */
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
  const forStars = take(
    (terms.base * terms.starPercent * Math.max(0, starsFor(potency, terms.marks) - 1)) / FULL_PERCENT,
  );
  const price = total;
  const tip = take((price * terms.tipPercent) / FULL_PERCENT);
  const bonus = take((price * terms.payPercent) / FULL_PERCENT - price) || 0;
  const promised = Math.min(terms.promised, terms.purse);
  const madeUp = take(Math.max(0, promised - total));
  const advance = Math.min(terms.advance, total - promised);
  return { base, forPotency, forStars, tip: tip + madeUp, bonus, advance, total: total - advance };
}

/** For a problem that is not a sale. */
export const UNPAID: PayTerms = {
  base: 0,
  ratePerPotency: 0,
  fullRatePotency: 0,
  marks: [0, 0, 0],
  starPercent: 0,
  tipPercent: 0,
  payPercent: 0,
  promised: 0,
  advance: 0,
  purse: 0,
};
