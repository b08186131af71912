/**
 * Finds a good recipe quickly, so that the bound has something to beat from the start. It changes a random recipe a
 * little at a time and keeps each change that is not much worse. The dice are seeded, so an answer is the same everywhere.
 */
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { between, happens, pickOne, shuffled } from '#systems/core/rules/index.ts';
import type { Deck } from './deck.ts';
import { FIRE, STIR } from './moves.ts';
import { copyPot, FIRED, LAST_FLAVOR, type Pot, POTENCY } from './pot.ts';
import type { Simulator } from './simulator.ts';

/** What may follow a card. `STIR` goes on while it changes anything, and `FIRE` is left out of a fired pot. */
const FOLLOW_UPS = [[STIR], [FIRE, STIR], [STIR, FIRE], [FIRE], []];
const MOST_STIRS = 100;
const PERCENT_OF_CHANGES = { otherCard: 66, otherFollowUp: 33, otherPlace: 66 };
/** The share of its score that a change may lose as a climb starts, to get off a low hill. It falls to none. */
const FIRST_SLACK = 0.05;
/** Several short climbs end higher than one long one. */
const ACTIONS_PER_CLIMB = 25_000;
const MOST_ACTIONS = 300_000;
/** A small puzzle is searched sooner than climbed, and a climb may cost only part of what the budget does. */
const ACTIONS_PER_CHOICE_OF_CARDS = 2;
const ACTIONS_PER_STATE = 0.5;

interface Step {
  readonly card: number;
  readonly followUp: readonly number[];
}

/** Every card of the hand. The first are played, as many as there is room for. */
type Plan = readonly Step[];

/** Is shown each recipe and the pot that it leaves, and says how good that is. */
type Scorer = (pot: Pot, moves: readonly number[]) => number;

export class HillClimber {
  private readonly deck: Deck;
  private readonly simulator: Simulator;
  private readonly room: number;
  private readonly scoreOf: Scorer;
  private readonly dice = xoroshiro128plus(1);
  private readonly pot: Pot;
  private readonly unstirred: Pot;
  private moves: number[] = [];

  constructor(deck: Deck, simulator: Simulator, room: number, scoreOf: Scorer) {
    this.deck = deck;
    this.simulator = simulator;
    this.room = room;
    this.scoreOf = scoreOf;
    this.pot = deck.start.slice();
    this.unstirred = deck.start.slice();
  }

  run(budget: number): void {
    let choices = 1;
    for (let taken = 0; taken < this.room; taken++) choices *= (this.deck.cards.length - taken) / (taken + 1);
    const actions = Math.min(MOST_ACTIONS, choices * ACTIONS_PER_CHOICE_OF_CARDS, budget * ACTIONS_PER_STATE);
    for (let left = actions; left >= ACTIONS_PER_CLIMB; left -= ACTIONS_PER_CLIMB) this.climb();
  }

  private climb(): void {
    const steps = this.deck.cards.map((_, card) => ({ card, followUp: [STIR] }));
    let plan: Plan = shuffled(this.dice, steps);
    let current = -Infinity;
    for (let actions = 0; actions < ACTIONS_PER_CLIMB; actions += this.moves.length) {
      const changed = this.change(plan);
      const score = this.play(changed) ? this.scoreOf(this.pot, this.moves) : -Infinity;
      const slack = FIRST_SLACK * (1 - actions / ACTIONS_PER_CLIMB);
      if (score < current * (1 - slack)) continue;
      plan = changed;
      current = score;
    }
  }

  private change(plan: Plan): Plan {
    const { dice, room } = this;
    const { otherCard, otherFollowUp, otherPlace } = PERCENT_OF_CHANGES;
    const changed = [...plan];
    const place = between(dice, 0, room - 1);
    const other = happens(dice, otherCard) ? between(dice, room, plan.length - 1) : place;
    [changed[place], changed[other]] = [plan[other], plan[place]];
    if (happens(dice, otherFollowUp))
      changed[place] = { card: changed[place].card, followUp: pickOne(dice, FOLLOW_UPS) };
    if (happens(dice, otherPlace)) changed.splice(between(dice, 0, room - 1), 0, ...changed.splice(place, 1));
    return changed;
  }

  /** False if the pot boils over. */
  private play(plan: Plan): boolean {
    const { deck, simulator, pot } = this;
    this.moves = [];
    copyPot(deck.start, pot);
    for (let place = 0; place < this.room; place++) {
      const { card, followUp } = plan[place];
      this.moves.push(card);
      if (!simulator.add(pot, deck.cards[card])) return false;
      for (const move of followUp) if (!(move === STIR ? this.stir() : this.fire())) return false;
    }
    return true;
  }

  private fire(): boolean {
    if (this.pot[FIRED] === 1) return true;
    this.moves.push(FIRE);
    return this.simulator.act(this.pot, 'fire');
  }

  private stir(): boolean {
    const { simulator, pot, unstirred } = this;
    for (let stirs = 0; stirs < MOST_STIRS && simulator.hasWaiting(pot, 'stir'); stirs++) {
      copyPot(pot, unstirred);
      this.moves.push(STIR);
      if (!simulator.act(pot, 'stir')) return false;
      if (haveSameCounts(pot, unstirred)) break;
    }
    return true;
  }
}

function haveSameCounts(pot: Pot, other: Pot): boolean {
  for (let cell = POTENCY; cell <= LAST_FLAVOR; cell++) if (pot[cell] !== other[cell]) return false;
  return true;
}
