/** Wording that several parts of the interface share. */
import { type Counts, STUFFS } from '#components/effects/language.ts';
import type { BondReason, Pay } from '#components/orders/shapes.ts';
import type { Refusal } from '#systems/core/index.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { chip, phraseText } from '#systems/effects/rules/index.ts';
import { priceText } from '#systems/trade/rules/index.ts';

export { priceText };

export const coinsText = (amount: number): string => t('amount.coins', { amount });

export function refusalText(refusal: Refusal): string {
  if (refusal.reason === 'would break') return t('refusal.would break', { cause: refusal.cause });
  if (refusal.reason !== 'cannot afford') return t(`refusal.${refusal.reason}`);
  return t('refusal.cannot afford', { price: priceText(refusal.missing) });
}

export const payText = (pay: Pay): string =>
  t('pay.parts', { ...pay, bonus: Math.max(0, pay.bonus), docked: Math.max(0, -pay.bonus) });

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const bondChangeText = ({ amount, reason }: { amount: number; reason: BondReason }): string =>
  `${signed(amount)} ${t(`bond.${reason}`)}`;

/** "Wormwood ×2, Moon Honey". */
export function tallied(names: readonly string[]): string {
  const countOf = (name: string) => names.filter((other) => other === name).length;
  const entries = [...new Set(names)].map((name) => (countOf(name) > 1 ? `${name} ×${countOf(name)}` : name));
  return entries.join(t('list.separator'));
}

/** "6 potency, 1 bitter and 2 sweet". */
export function countsText(counts: Counts): string {
  const present = STUFFS.toReversed().filter((stuff) => stuff === 'potency' || counts[stuff] > 0);
  return listed(present.map((stuff) => phraseText(chip(stuff, counts[stuff]))));
}

export function dueText(days: number): string {
  return t('order.due', { days });
}

export function firstName(name: string): string {
  const [first, second = first] = name.split(' ');
  const honorifics = t('names.honorifics').split(' ');
  return honorifics.includes(first) ? second : first;
}
