/** Turns what a set of engines can do into estimates: sums over a pot and its cards that no recipe can beat. */
import { type Activity, casesOf, type Exchange, isGift, type Reading } from './exchanges.ts';
import { cheapestFlavor, dearestFlavor, priceOf, Pricer, type Prices } from './prices.ts';
import type { DeckProfile } from './profile.ts';
import type { Chances } from './runs.ts';
import { Tariff } from './tariff.ts';

export interface Estimate {
  readonly prices: Prices;
  readonly chances: Chances;
  /** What the turns that are read as gifts gain. */
  readonly fromTurns: number;
  /** By the number of ingredients. Made when first needed, and shared between estimates. */
  readonly tariffs: (Tariff | undefined)[];
}

export class Estimator {
  /** How many estimates and tariffs it has made. */
  made = 0;
  private readonly profile: DeckProfile;
  private readonly pricer = new Pricer();
  private readonly sharedTariffs = new Map<string, Estimate['tariffs']>();

  constructor(profile: DeckProfile) {
    this.profile = profile;
  }

  /** One for each case of the reading. No recipe beats the highest of them. */
  estimatesOf(activities: readonly Activity[], chances: Chances, reading: Reading): Estimate[] {
    const gifts = activities.filter((activity) => isGift(activity, reading));
    return casesOf(activities, reading).map((exchanges) => this.estimateOf(chances, gifts, exchanges));
  }

  tariffOf({ tariffs, prices, chances }: Estimate, ingredients: number): Tariff {
    if (tariffs[ingredients] === undefined) this.made++;
    return (tariffs[ingredients] ??= new Tariff(this.profile, prices, chances, ingredients));
  }

  private estimateOf(chances: Chances, gifts: readonly Activity[], exchanges: Exchange[]): Estimate {
    this.made++;
    const prices = this.pricer.before(exchanges);
    let fromTurns = 0;
    // Prices only fall as a recipe goes on. So a gift is valued at the first prices, and paid for at its phase's last.
    for (const { flow, phase, times } of gifts) {
      const last = this.pricer.before(exchanges.filter((exchange) => exchange.phase > phase));
      const profit = priceOf(flow.into, prices, dearestFlavor(prices)) - priceOf(flow.from, last, cheapestFlavor(last));
      fromTurns += times * Math.max(0, profit);
    }
    return { prices, chances, fromTurns, tariffs: this.tariffsFor(prices, chances) };
  }

  private tariffsFor(prices: Prices, chances: Chances): Estimate['tariffs'] {
    const { greeters, ...counts } = chances;
    const greeterNames = greeters.map(({ profile, limit }) =>
      profile.echoesCardsOnce ? `${profile.id}:${limit}` : profile.id,
    );
    const key = [...prices, ...Object.values(counts), ...greeterNames].join();
    const tariffs = this.sharedTariffs.get(key) ?? [];
    this.sharedTariffs.set(key, tariffs);
    return tariffs;
  }
}
