/** Turns what a set of engines can do into estimates: sums over a pot and its cards that no recipe can beat. */
import { type Activity, casesOf, type Exchange, isGift, type Reading } from './exchanges.ts';
import { cheapestFlavor, dearestFlavor, priceOf, Pricer, type Prices } from './prices.ts';
import type { DeckProfile } from './profile.ts';
import type { Chances } from './runs.ts';
import { Valuation } from './valuation.ts';

export interface Estimate {
  readonly prices: Prices;
  readonly chances: Chances;
  /** What the turns that are read as gifts gain. */
  readonly fromTurns: number;
  /** By the number of ingredients. Made when first needed, and shared between estimates. */
  readonly valuations: (Valuation | undefined)[];
}

export class Estimator {
  /** How many estimates and valuations it has made. */
  made = 0;
  private readonly profile: DeckProfile;
  private readonly pricer = new Pricer();
  private readonly sharedValuations = new Map<string, Estimate['valuations']>();

  constructor(profile: DeckProfile) {
    this.profile = profile;
  }

  /** One for each case of the reading. No recipe beats the highest of them. */
  estimatesOf(activities: readonly Activity[], chances: Chances, reading: Reading): Estimate[] {
    const gifts = activities.filter((activity) => isGift(activity, reading));
    const chancesName = nameOf(chances);
    return casesOf(activities, reading).map((exchanges) => {
      this.made++;
      const prices = this.pricer.before(exchanges);
      const fromTurns = this.profitOf(gifts, exchanges, prices);
      return { prices, chances, fromTurns, valuations: this.valuationsNamed(`${prices.join()} ${chancesName}`) };
    });
  }

  valuationOf({ valuations, prices, chances }: Estimate, ingredients: number): Valuation {
    if (valuations[ingredients] === undefined) this.made++;
    return (valuations[ingredients] ??= new Valuation(this.profile, prices, chances, ingredients));
  }

  private profitOf(gifts: readonly Activity[], exchanges: Exchange[], prices: Prices): number {
    let fromTurns = 0;
    // Prices only fall as a recipe goes on. So a gift is valued at the first prices, and paid for at its phase's last.
    for (const { flow, phase, times } of gifts) {
      const last = this.pricer.before(exchanges.filter((exchange) => exchange.phase > phase));
      const profit = priceOf(flow.into, prices, dearestFlavor(prices)) - priceOf(flow.from, last, cheapestFlavor(last));
      fromTurns += times * Math.max(0, profit);
    }
    return fromTurns;
  }

  private valuationsNamed(name: string): Estimate['valuations'] {
    let valuations = this.sharedValuations.get(name);
    if (valuations === undefined) {
      valuations = [];
      this.sharedValuations.set(name, valuations);
    }
    return valuations;
  }
}

/** Chances that make the same valuations have the same name. */
function nameOf({ greeters, ...counts }: Chances): string {
  const greeterNames = greeters.map(({ profile, limit }) => `${profile.id}:${profile.echoesCardsOnce ? limit : ''}`);
  return [...Object.values(counts), ...greeterNames].join();
}
