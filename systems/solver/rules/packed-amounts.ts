/** The arithmetic of gain, lose and turn, in place on a packed pot. */
import { type Amount, MAX_COUNT, FLAVORS } from '#components/effects/language.ts';
import {
  cellOf,
  dominantCell,
  flavorTotal,
  fullestCell,
  NONE,
  type Pot,
  POTENCY,
  FIRST_FLAVOR,
  LAST_FLAVOR,
} from './pot.ts';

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
  for (let index = 0; index < amounts.named.length; index++) {
    const { cell, count } = amounts.named[index];
    pot[cell] = Math.max(0, pot[cell] - count * times);
  }
  if (dominant !== NONE) pot[dominant] = Math.max(0, pot[dominant] - amounts.dominant * times);
  if (amounts.any === 0) return;
  const units = amounts.any * times;
  if (units >= flavorTotal(pot)) for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) pot[cell] = 0;
  else for (let left = units; left > 0; left--) pot[fullestCell(pot)]--;
}

export function turnIn(pot: Pot, from: PackedAmounts, into: PackedAmounts, mostPayments: number): void {
  const namesDominant = from.namesDominant || into.namesDominant;
  const dominant = namesDominant ? dominantCell(pot) : NONE;
  if (namesDominant && dominant === NONE) return;
  // What `any` takes changes what else can be paid, so a price that mixes it with other amounts is paid one at a time.
  const atOnce = from.any > 0 && (from.named.length > 0 || from.dominant > 0) ? 1 : mostPayments;
  let payments = 0;
  while (payments < mostPayments) {
    const times = Math.min(atOnce, paymentsIn(pot, from, dominant));
    if (times === 0) break;
    loseIn(pot, from, times, dominant);
    payments += times;
    if (times < atOnce) break;
  }
  if (payments > 0) gainIn(pot, into, payments, dominant);
}

function paymentsIn(pot: Pot, price: PackedAmounts, dominant: number): number {
  let payments = price.dominant > 0 ? Math.floor(pot[dominant] / price.dominant) : MAX_COUNT * FLAVORS.length;
  let flavorOwed = price.any + price.dominant;
  for (let index = 0; index < price.named.length; index++) {
    const { cell, count } = price.named[index];
    const owed = count + (cell === dominant ? price.dominant : 0);
    if (owed > 0) payments = Math.min(payments, Math.floor(pot[cell] / owed));
    if (cell !== POTENCY) flavorOwed += count;
  }
  return price.any === 0 ? payments : Math.min(payments, Math.floor(flavorTotal(pot) / flavorOwed));
}
