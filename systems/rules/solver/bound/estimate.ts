/** Turns what a set of engines can do into estimates: sums over a pot and its cards that no recipe can beat. */
import { type Activity, casesOf, type Exchange, isGift, type Reading } from './exchanges.ts';
import { cheapestFlavor, dearestFlavor, priceOf, Pricer, type Prices } from './prices.ts';
import type { DeckProfile } from './profile.ts';
import type { Chances } from './runs.ts';
import { dearestBase, Tariff } from './tariff.ts';

/** All that one set of engines can still do. */
export interface Agenda {
  readonly chances: Chances;
  readonly activities: readonly Activity[];
  readonly echoes: number;
}

export interface Estimate {
  readonly prices: Prices;
  readonly chances: Chances;
  /** The fixed gains of the engines themselves. */
  readonly engineGifts: number;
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
  estimatesOf(agenda: Agenda, reading: Reading): Estimate[] {
    const gifts = agenda.activities.filter((activity) => isGift(activity, reading));
    return casesOf(agenda.activities, reading).map((exchanges) => this.estimateOf(agenda, gifts, exchanges));
  }

  tariffOf({ tariffs, prices, chances }: Estimate, ingredients: number): Tariff {
    const known = tariffs[ingredients];
    if (known !== undefined) return known;
    this.made++;
    const tariff = new Tariff(this.profile, prices, chances, ingredients);
    tariffs[ingredients] = tariff;
    return tariff;
  }

  private estimateOf({ chances, echoes }: Agenda, gifts: readonly Activity[], exchanges: Exchange[]): Estimate {
    this.made++;
    const prices = this.pricer.before(exchanges);
    let engineGifts = echoes === 0 ? 0 : echoes * dearestBase(this.profile.deck, prices);
    // Prices only fall as a recipe goes on. So a gift is valued at the first prices, and paid for at its phase's last.
    for (const { flow, phase, times } of gifts) {
      const last = this.pricer.before(exchanges.filter((exchange) => exchange.phase > phase));
      const profit = priceOf(flow.into, prices, dearestFlavor(prices)) - priceOf(flow.from, last, cheapestFlavor(last));
      engineGifts += times * Math.max(0, profit);
    }
    return { prices, chances, engineGifts, tariffs: this.tariffsFor(prices, chances) };
  }

  private tariffsFor(prices: Prices, { firings, fireTriggers, brewTriggers }: Chances): Estimate['tariffs'] {
    const key = `${prices.join()} ${firings} ${fireTriggers} ${brewTriggers}`;
    const tariffs = this.sharedTariffs.get(key) ?? Array<Tariff | undefined>(this.profile.capacity + 1);
    this.sharedTariffs.set(key, tariffs);
    return tariffs;
  }
}
