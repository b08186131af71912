/**
 * An upper bound on the potency that a state can still reach. The engines that a recipe adds, its crew, set the
 * prices, and at those prices all else simply adds up. So it tries every crew, with the best other cards that fit.
 */
import { MAX_COUNT } from '#components/data/effects.ts';
import { HAND, INGREDIENT_COUNT, NONE, type Pot } from '../pot.ts';
import { type CardSet, EVERY_CARD, firstCardOf, withoutFirst } from './card-set.ts';
import { type Estimate, Estimator } from './estimate.ts';
import { PARTS_PER_POTENCY } from './flows.ts';
import { type Outlook, Outlooks } from './outlook.ts';
import type { DeckProfile } from './profile.ts';
import type { Tariff } from './tariff.ts';

/** A crew that may still reach the potency needed, and the cards that may have a part in that. */
interface Prospect {
  readonly crew: CardSet;
  readonly cards: CardSet;
}

/** Making an estimate, a tariff or an outlook takes about as long as so many sums. */
const SUMS_PER_THING_MADE = 40;
/** Past this, they would take hundreds of megabytes. */
const MOST_THINGS_MADE = 400_000;

export class Bound {
  private readonly profile: DeckProfile;
  private readonly outlooks: Outlooks;
  private readonly estimator: Estimator;
  private readonly mostSums: number;
  private sums = 0;
  /** These three belong to the latest survey. With no prospects, it was given up, and rules nothing out. */
  private prospects: Prospect[] | null = null;
  private neededPotency = 0;
  private neededParts = 0;

  /** After about `mostSums` sums it stops working, and rules nothing out. */
  constructor(profile: DeckProfile, mostSums: number) {
    this.profile = profile;
    this.outlooks = new Outlooks(profile);
    this.estimator = new Estimator(profile);
    this.mostSums = mostSums;
  }

  /** The cards that may be part of a recipe that goes on from this pot to the potency needed. */
  survey(pot: Pot, neededPotency: number): CardSet {
    this.neededPotency = Math.min(MAX_COUNT, neededPotency);
    this.neededParts = this.neededPotency * PARTS_PER_POTENCY;
    this.prospects = null;
    if (neededPotency > MAX_COUNT) return 0;
    if (neededPotency === 0) return EVERY_CARD;

    const prospects: Prospect[] = [];
    const engines = pot[HAND] & this.profile.engineCards;
    if (!this.tryCrews(pot, this.outlooks.of(pot), 0, engines, this.roomIn(pot), prospects)) return EVERY_CARD;
    this.prospects = prospects;
    return prospects.reduce((all, { cards }) => all | cards, 0);
  }

  /**
   * For a pot that came from the surveyed one by `card` and then any stirs and fires: the most potency that it may
   * reach, or NONE if that is less than needed. Only the survey's prospects can get there, so no other crew is tried.
   */
  reachOf(pot: Pot, card: CardSet): number {
    const { prospects, outlooks } = this;
    if (prospects === null) return this.neededPotency;
    const waiting = outlooks.of(pot);
    let reach = NONE;
    for (let index = 0; index < prospects.length; index++) {
      const { crew, cards } = prospects[index];
      if ((cards & card) === 0) continue;
      let outlook = waiting;
      let room = this.roomIn(pot);
      for (let rest = crew & ~card; rest !== 0; rest = withoutFirst(rest)) {
        outlook = outlooks.withCard(outlook, firstCardOf(rest), pot[INGREDIENT_COUNT]);
        room--;
      }
      const floor = Math.max(this.neededParts, reach + 1);
      const parts = this.leastEstimate(pot, outlook, crew & ~card, cards, room, floor);
      if (parts >= floor) reach = parts;
    }
    return reach === NONE ? NONE : Math.floor(reach / PARTS_PER_POTENCY);
  }

  /** Tries this crew, and each that adds some of the recruits to it. False if it gave up. */
  private tryCrews(pot: Pot, outlook: Outlook, crew: CardSet, recruits: CardSet, room: number, found: Prospect[]): boolean {
    if (this.isSpent()) return false;
    const cards = this.hopefulCards(pot, outlook, crew, room);
    if (cards !== 0) found.push({ crew, cards });
    if (room === 0) return true;
    for (let rest = recruits; rest !== 0; rest = withoutFirst(rest)) {
      const card = firstCardOf(rest);
      const larger = this.outlooks.withCard(outlook, card, pot[INGREDIENT_COUNT]);
      if (!this.tryCrews(pot, larger, crew | (1 << card), withoutFirst(rest), room - 1, found)) return false;
    }
    return true;
  }

  /** A card must have a part in some case of every reading. */
  private hopefulCards(pot: Pot, outlook: Outlook, crew: CardSet, room: number): CardSet {
    const hand = pot[HAND];
    let hopeful = EVERY_CARD;
    for (let reading = 0; reading < outlook.readings.length && hopeful !== 0; reading++) {
      const estimates = outlook.estimatesBy(reading, this.estimator);
      let inSomeCase = 0;
      for (let index = 0; index < estimates.length; index++) {
        const tariff = this.estimator.tariffOf(estimates[index], pot[INGREDIENT_COUNT]);
        const slack = this.sum(estimates[index], tariff, pot, crew, hand, room) - this.neededParts;
        if (slack >= 0) inSomeCase |= crew | tariff.nearlyBest(hand, room, slack);
      }
      hopeful &= inSomeCase;
    }
    return hopeful;
  }

  /** The tightest of the readings, or the first that is below `floor`. */
  private leastEstimate(pot: Pot, outlook: Outlook, crew: CardSet, cards: CardSet, room: number, floor: number): number {
    let least = Infinity;
    for (let reading = 0; reading < outlook.readings.length && least >= floor; reading++) {
      const estimates = outlook.estimatesBy(reading, this.estimator);
      let highest = 0;
      for (let index = 0; index < estimates.length; index++) {
        const tariff = this.estimator.tariffOf(estimates[index], pot[INGREDIENT_COUNT]);
        highest = Math.max(highest, this.sum(estimates[index], tariff, pot, crew, pot[HAND] & cards, room));
      }
      least = Math.min(least, highest);
    }
    return least;
  }

  private sum({ engineGifts }: Estimate, tariff: Tariff, pot: Pot, crew: CardSet, others: CardSet, room: number): number {
    this.sums++;
    return engineGifts + tariff.valueOfPot(pot) + tariff.valueOfCards(crew) + tariff.valueOfBest(others, room);
  }

  private roomIn(pot: Pot): number {
    return this.profile.capacity - pot[INGREDIENT_COUNT];
  }

  private isSpent(): boolean {
    const made = this.estimator.made + this.outlooks.size;
    return made > MOST_THINGS_MADE || this.sums + made * SUMS_PER_THING_MADE > this.mostSums;
  }
}
