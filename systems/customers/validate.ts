/** Refuses a saved customer, or a payment, that could not have come from play. */
import type { CustomerState } from '#components/customers.ts';
import { impossible, type Lookup, type SavedEntity } from '#systems/core/index.ts';

const STATES_WITH_AN_ORDER: readonly CustomerState[] = ['ordering', 'waiting', 'collecting', 'away', 'judging'];

export function validateCustomer(
  { serial, Customer, Order, Position, Bill }: SavedEntity,
  all: readonly SavedEntity[],
): void {
  if (!Customer) return;
  const { state, outcome } = Customer;
  const needsOrder = STATES_WITH_AN_ORDER.includes(state) || outcome === 'returning';
  if (needsOrder && !Order) impossible(`customer ${serial} is ${state} with no order`);
  if ((state === 'away' || state === 'judging') === Boolean(Position))
    impossible(`customer ${serial} is ${state}, but not in the right place`);
  if (Bill && !all.some((entity) => entity.Transaction?.payer === serial)) {
    impossible(`customer ${serial} has a bill for nothing`);
  }
}

/** Only a customer's payment spans the end of a tick. */
export function validatePurchase({ serial, Offer, Transaction }: SavedEntity, lookup: Lookup): void {
  if (!Offer || (Offer.grants !== 'potion' && !Transaction)) return;
  const bill = Transaction && lookup.get(Transaction.payer)?.Bill;
  if (Offer.grants !== 'potion' || bill?.total !== Offer.amount) impossible(`purchase ${serial} matches no bill`);
}
