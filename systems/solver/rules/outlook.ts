/** What can be told of a pot from all that can still run in it. Each answer is for the pot that the forgetter saw last. */
import type { Condition } from '#components/effects/language.ts';
import type { Deck } from './deck.ts';
import type { Forgetter } from './forget.ts';
import { OrderLimits } from './order-limits.ts';
import { FIRED, POTENCY, type Pot } from './pot.ts';
import { isRead } from './reads.ts';
import { highestCompared, isMoreNeverWorse, mayFiredBeBetter } from './roles.ts';

export class Outlook {
  private readonly forgetter: Forgetter;
  private readonly limits: OrderLimits;
  private readonly highestCompared: number;

  constructor(deck: Deck, order: Condition | null, forgetter: Forgetter) {
    this.forgetter = forgetter;
    this.limits = new OrderLimits(order);
    this.highestCompared = Math.max(0, ...deck.effects.map(({ parsed }) => highestCompared(parsed)));
  }

  isHopeless(pot: Pot): boolean {
    return this.limits.areBeyondRepair(pot, this.forgetter.roles);
  }

  isStrongerBetter(pot: Pot): boolean {
    return isMoreNeverWorse(this.forgetter.roles, pot[POTENCY] > this.highestCompared);
  }

  /** Whether a fire that runs no effect could be of use. Else it only spends the one chance to fire. */
  isIdleFireUseful(): boolean {
    const { reads, roles } = this.forgetter;
    return isRead(reads, FIRED) && mayFiredBeBetter(roles);
  }
}
