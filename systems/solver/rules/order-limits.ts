/** Tells when a pot has more of something than the order allows, and nothing is left that could take it out. */
import { type Condition, FLAVORS } from '#components/effects/language.ts';
import { needsUnfired } from './bound/requirements.ts';
import { mostAllowedBy } from './compile-condition.ts';
import { cellOf, FIRED, type Pot } from './pot.ts';
import { mayTakeFrom } from './roles.ts';

export class OrderLimits {
  private readonly mostFlavors: number;
  private readonly mostUnique: number;
  private readonly needsUnfired: boolean;
  /** Only the flavors on which the order sets any limit. */
  private readonly limited: readonly { readonly cell: number; readonly most: number }[];

  constructor(order: Condition | null) {
    this.mostFlavors = mostAllowedBy(order, 'flavors');
    this.mostUnique = mostAllowedBy(order, 'unique');
    this.needsUnfired = needsUnfired(order);
    this.limited = FLAVORS.map((flavor) => ({ cell: cellOf(flavor), most: mostAllowedBy(order, flavor) })).filter(
      ({ most }) => Math.min(most, this.mostFlavors, this.mostUnique) < Infinity,
    );
  }

  /** `roles` are those of all that can still run. */
  areBeyondRepair(pot: Pot, roles: number): boolean {
    let total = 0;
    let unique = 0;
    for (let index = 0; index < this.limited.length; index++) {
      const { cell, most } = this.limited[index];
      if (pot[cell] === 0 || mayTakeFrom(cell, roles)) continue;
      total += pot[cell];
      unique++;
      if (pot[cell] > most || total > this.mostFlavors || unique > this.mostUnique) return true;
    }
    return this.needsUnfired && pot[FIRED] === 1 && !mayTakeFrom(FIRED, roles);
  }
}
