/** How an order is judged and paid. */
import type { Phrase } from './effects.ts';

/** One line of an order's checklist. */
export interface Check {
  readonly wording: Phrase;
  readonly met: boolean;
  /** The count that it reads, when it reads one. */
  readonly actual: number | null;
}

export interface Pay {
  readonly base: number;
  readonly forPotency: number;
  readonly tip: number;
  /** What the seller's statuses add or take. */
  readonly bonus: number;
  readonly total: number;
}
