/** Turns what a set of engines can do into estimates: sums over a pot and its cards that no recipe can beat. */
import { type Activity, casesOf, type Exchange, isFlatGain, type Relaxation } from './exchanges.ts';
import { highestFlavorPrice, lowestFlavorPrice, priceOf, Pricer, type Prices } from './prices.ts';
import type { DeckProfile } from './profile.ts';
import type { RunLimits } from './runs.ts';
import { Valuation } from './valuation.ts';

export interface Estimate {
  readonly prices: Prices;
  readonly limits: RunLimits;
  /** The profit of the turns that are read as flat gains. */
  readonly fromTurns: number;
  /** By the number of ingredients. Made when first needed, and shared between estimates. */
  readonly valuations: (Valuation | undefined)[];
}

export class Estimator {
  /** How many estimates and valuations it has made. */
  made = 0;
  private readonly profile: DeckProfile;
  private readonly pricer = new Pricer();
  /** By the name of the limits, then by the prices, of which the pricer keeps one copy. */
  private readonly sharedValuations = new Map<string, Map<Prices, Estimate['valuations']>>();

  constructor(profile: DeckProfile) {
    this.profile = profile;
  }

  /** One for each case of the relaxation. No recipe beats the highest of them. */
  estimatesOf(activities: readonly Activity[], limits: RunLimits, relaxation: Relaxation): Estimate[] {
    const flatGains = activities.filter((activity) => isFlatGain(activity, relaxation));
    const byPrices = keptIn(this.sharedValuations, nameOf(limits), () => new Map());
    return casesOf(activities, relaxation).map((exchanges) => {
      this.made++;
      const prices = this.pricer.before(exchanges);
      const fromTurns = this.profitOf(flatGains, exchanges, prices);
      return { prices, limits, fromTurns, valuations: keptIn(byPrices, prices, () => []) };
    });
  }

  valuationOf({ valuations, prices, limits }: Estimate, ingredients: number): Valuation {
    if (valuations[ingredients] === undefined) this.made++;
    return (valuations[ingredients] ??= new Valuation(this.profile, prices, limits, ingredients));
  }

  private profitOf(flatGains: readonly Activity[], exchanges: Exchange[], prices: Prices): number {
    let fromTurns = 0;
    // Prices only fall as a recipe goes on. So a flat gain is valued at the first prices, and paid for at its phase's last.
    for (const { flow, phase, times } of flatGains) {
      const last = this.pricer.before(exchanges.filter((exchange) => exchange.phase > phase));
      const profit =
        priceOf(flow.into, prices, highestFlavorPrice(prices)) - priceOf(flow.from, last, lowestFlavorPrice(last));
      fromTurns += times * Math.max(0, profit);
    }
    return fromTurns;
  }
}

function keptIn<Key, Value>(kept: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = kept.get(key);
  if (value === undefined) kept.set(key, (value = make()));
  return value;
}

/** Limits that make the same valuations have the same name. */
function nameOf({ perCardEffects, ...counts }: RunLimits): string {
  const perCardNames = perCardEffects.map(({ profile, cap }) => `${profile.id}:${profile.echoesCardsOnce ? cap : ''}`);
  return [...Object.values(counts), ...perCardNames].join();
}
