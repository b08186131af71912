/**
 * Prices each of the seven counts at the most potency that one unit of it can become, given the exchanges still to
 * come. It works backwards from the bottle, where only potency counts, and tries every order of the exchanges.
 */
import { STUFFS } from '#components/effects/language.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { PackedAmounts } from '#systems/solver/rules/packed-amounts.ts';
import { FIRST_FLAVOR, LAST_FLAVOR, NONE, POTENCY } from '#systems/solver/rules/pot.ts';
import { type Exchange, MOST_EXCHANGES } from './exchanges.ts';
import { ENDLESS, PARTS_PER_POTENCY } from './flows.ts';

/** By cell. */
export type Prices = readonly number[];

const BOTTLED: Prices = STUFFS.map((_, cell) => (cell === POTENCY ? PARTS_PER_POTENCY : 0));
const UNBOUNDED: Prices = STUFFS.map(() => ENDLESS);

export function highestFlavorPrice(prices: Prices): number {
  let highest = 0;
  for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) highest = Math.max(highest, prices[cell]);
  return highest;
}

export function lowestFlavorPrice(prices: Prices): number {
  let lowest = ENDLESS;
  for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) lowest = Math.min(lowest, prices[cell]);
  return lowest;
}

/** `unnamedPrice` is for `dominant` and `any`. */
export function priceOf({ named, dominant, any }: PackedAmounts, prices: Prices, unnamedPrice: number): number {
  let total = (dominant + any) * unnamedPrice;
  for (const { cell, count } of named) total += count * prices[cell];
  return total;
}

export class Pricer {
  private readonly known = new Map<string, Prices>([['', BOTTLED]]);
  /** One copy of each, so that equal prices can be told by identity. */
  private readonly copies = new Map<string, Prices>([[BOTTLED.join(), BOTTLED]]);

  /** Expects them sorted by phase. */
  before(exchanges: readonly Exchange[]): Prices {
    if (exchanges.length > MOST_EXCHANGES) return UNBOUNDED;
    let key = '';
    for (const { name } of exchanges) key += name;
    let prices = this.known.get(key);
    if (prices === undefined) {
      const worked = this.workOut(exchanges);
      const name = worked.join();
      prices = this.copies.get(name) ?? worked;
      this.copies.set(name, prices);
      this.known.set(key, prices);
    }
    return prices;
  }

  private workOut(exchanges: readonly Exchange[]): Prices {
    const firstPhase = exchanges.filter(({ phase }) => phase === exchanges[0].phase);
    let prices = this.before(exchanges.slice(firstPhase.length));
    for (const [index, first] of firstPhase.entries()) {
      if (first.isEndless) continue;
      const ifFirst = raisedBy(first, this.before(exchanges.toSpliced(index, 1)));
      prices = prices.map((price, cell) => Math.max(price, ifFirst[cell]));
    }
    return settled(
      prices,
      firstPhase.filter(({ isEndless }) => isEndless),
    );
  }
}

/** Raises the prices until none of the turns gains by running. Turns that feed each other for ever never settle. */
function settled(start: Prices, turns: readonly Exchange[]): Prices {
  let prices = start;
  for (let round = 0; round <= STUFFS.length; round++) {
    const previous = prices;
    for (const turn of turns) prices = raisedBy(turn, prices);
    if (prices === previous) return prices;
  }
  return UNBOUNDED;
}

/** The prices before an exchange, from those after it. */
function raisedBy(exchange: Exchange, after: Prices): Prices {
  const raised = exchange.flow.kind === 'scaled' ? beforeScaledGain(exchange, after) : beforeTurn(exchange, after);
  const capped = raised.map((price) => Math.min(ENDLESS, price));
  return capped.some((price, cell) => price > after[cell]) ? capped : after;
}

function beforeScaledGain({ flow, focus }: Exchange, after: Prices): Prices {
  const fullGain = priceOf(flow.into, after, focus === NONE ? highestFlavorPrice(after) : after[focus]);
  const gain = Math.ceil((fullGain * flow.percent) / FULL_PERCENT);
  const counted = flow.from.named.at(0)?.cell ?? focus;
  if (counted !== NONE) return after.with(counted, after[counted] + gain);
  return after.map((price, cell) => (cell === POTENCY ? price : price + gain));
}

/** What the turn gains is shared out among the units that pay for it. */
function beforeTurn({ flow: { from, into }, focus }: Exchange, after: Prices): Prices {
  const lowest = lowestFlavorPrice(after);
  const profit = priceOf(into, after, highestFlavorPrice(after)) - priceOf(from, after, lowest);
  if (profit <= 0) return after;
  const named = from.named.filter(({ cell }) => focus === NONE || cell === focus);
  const unnamedUnits = focus === NONE ? from.any + from.dominant : 0;
  const units = named.reduce((sum, { count }) => sum + count, unnamedUnits);
  if (units === 0) return UNBOUNDED;

  const share = Math.ceil(profit / units);
  const prices = [...after];
  for (const { cell } of named) prices[cell] += share;
  if (unnamedUnits === 0) return prices;
  for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) prices[cell] = Math.max(prices[cell], lowest + share);
  return prices;
}
