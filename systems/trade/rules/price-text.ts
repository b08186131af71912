/** A price in words. */
import type { Price } from '#components/trade/rows.ts';
import { listed, t } from '#systems/core/rules/index.ts';

export function priceText(price: readonly Price[]): string {
  return listed(price.map(({ resource, amount }) => t(`amount.${resource}`, { amount })));
}
