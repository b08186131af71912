/** A price in words. */
import type { Price } from '#components/core/content.ts';
import { listed, t } from '#systems/core/rules/text.ts';

export function priceText(price: readonly Price[]): string {
  return listed(price.map(({ resource, amount }) => t(`amount.${resource}`, { amount })));
}
