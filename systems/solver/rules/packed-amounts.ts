/** The arithmetic of gain, lose and turn, in place on a packed pot. */
import { type Amount, MAX_COUNT } from '#components/effects/language.ts';
import { cellOf, dominantCell, flavorTotal, fullestCell, NONE, type Pot, POTENCY } from './pot.ts';

export interface PackedAmounts {
  /** Each cell at most once. */
  readonly named: readonly { readonly cell: number; readonly count: number }[];
  readonly namesDominant: boolean;
  readonly dominant: number;
  readonly any: number;
}

export function packAmounts(amounts: readonly Amount[]): PackedAmounts {
  const totals = new Map<Amount['stuff'], number>();
  for (const { stuff, count } of amounts) totals.set(stuff, (totals.get(stuff) ?? 0) + count);
  return {
    named: [...totals].flatMap(([stuff, count]) =>
      stuff === 'dominant' || stuff === 'any' ? [] : [{ cell: cellOf(stuff), count }],
    ),
    namesDominant: totals.has('dominant'),
    dominant: totals.get('dominant') ?? 0,
    any: totals.get('any') ?? 0,
  };
}

function dominantFor(pot: Pot, amounts: PackedAmounts): number {
  return amounts.namesDominant ? dominantCell(pot) : NONE;
}

export function gainIn(pot: Pot, amounts: PackedAmounts, times: number, dominant = dominantFor(pot, amounts)): void {
  for (let index = 0; index < amounts.named.length; index++) {
    const { cell, count } = amounts.named[index];
    pot[cell] = Math.min(MAX_COUNT, pot[cell] + count * times);
  }
  if (dominant !== NONE) pot[dominant] = Math.min(MAX_COUNT, pot[dominant] + amounts.dominant * times);
}

export function loseIn(pot: Pot, amounts: PackedAmounts, times: number, dominant = dominantFor(pot, amounts)): void {
  for (const { cell, count } of amounts.named) pot[cell] = Math.max(0, pot[cell] - count * times);
  if (dominant !== NONE) pot[dominant] = Math.max(0, pot[dominant] - amounts.dominant * times);
  if (amounts.any === 0) return;
  for (let units = Math.min(amounts.any * times, flavorTotal(pot)); units > 0; units--) pot[fullestCell(pot)]--;
}

export function turnIn(pot: Pot, from: PackedAmounts, into: PackedAmounts, mostPayments: number): void {
  const namesDominant = from.namesDominant || into.namesDominant;
  const dominant = namesDominant ? dominantCell(pot) : NONE;
  if (namesDominant && dominant === NONE) return;
  let payments = 0;
  while (payments < mostPayments && canPay(pot, from, dominant)) {
    loseIn(pot, from, 1, dominant);
    payments++;
  }
  if (payments > 0) gainIn(pot, into, payments, dominant);
}

function canPay(pot: Pot, price: PackedAmounts, dominant: number): boolean {
  if (dominant !== NONE && pot[dominant] < price.dominant) return false;
  let flavorOwed = price.any + price.dominant;
  for (const { cell, count } of price.named) {
    if (pot[cell] < count + (cell === dominant ? price.dominant : 0)) return false;
    if (cell !== POTENCY) flavorOwed += count;
  }
  return price.any === 0 || flavorTotal(pot) >= flavorOwed;
}
