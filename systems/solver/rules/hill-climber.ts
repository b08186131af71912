/**
 * Finds a good recipe quickly, without proving anything. It changes a random recipe a little at a time, and keeps each
 * change that is not much worse. The dice are seeded, so an answer is the same everywhere.
 */
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { between } from '#systems/core/rules/index.ts';
import type { Deck } from './deck.ts';
import { FIRE, STIR } from './moves.ts';
import { type Plan, PlanChanger, type Step, STIR_WELL } from './plan.ts';
import { copyPot, FIRED, LAST_FLAVOR, type Pot, POTENCY } from './pot.ts';
import type { Simulator } from './simulator.ts';

const MOST_STIRS = 100;
/** The most of its score that a change may lose, in thousandths, as a climb starts and as it ends. */
const SLACK = { first: 250, last: 20 };
const WHOLE = 1000;
/** Many short climbs end higher than one long one. They get half of the trials, and the few highest go on with the rest. */
const TRIALS_PER_CLIMB = 400;
const CLIMBS_CONTINUED = 4;

/** Is shown each pot that a recipe leaves, and gives a score above 0, or null once there is no need to go on. */
type Scorer = (pot: Pot, movesToIt: () => number[]) => number | null;

interface Peak {
  readonly plan: Plan;
  readonly score: number;
}

export class HillClimber {
  private readonly deck: Deck;
  private readonly simulator: Simulator;
  private readonly scoreOf: Scorer;
  private readonly dice = xoroshiro128plus(1);
  private readonly changer: PlanChanger;
  /** The pot after each step of the plan that is kept, and of the one on trial. A trial starts where they part. */
  private readonly kept: Pot[];
  private readonly tried: Pot[];
  private readonly unstirred: Pot;

  constructor(deck: Deck, simulator: Simulator, room: number, scoreOf: Scorer) {
    this.deck = deck;
    this.simulator = simulator;
    this.scoreOf = scoreOf;
    this.changer = new PlanChanger(this.dice, deck.cards, room);
    this.kept = Array.from({ length: room + 1 }, () => deck.start.slice());
    this.tried = this.kept.map((pot) => pot.slice());
    this.unstirred = deck.start.slice();
  }

  run(trials: number): void {
    const half = trials / 2;
    const climbs = Math.ceil(half / TRIALS_PER_CLIMB);
    const peaks: Peak[] = [];
    while (peaks.length < climbs) {
      const peak = this.climb([], half / climbs);
      if (!peak) return;
      peaks.push(peak);
    }
    const highest = peaks.sort((first, second) => second.score - first.score).slice(0, CLIMBS_CONTINUED);
    for (const { plan } of highest) if (!this.climb(plan, half / highest.length)) return;
  }

  /** Null once the scorer has had enough. */
  private climb(start: Plan, trials: number): Peak | null {
    const { kept, tried, changer } = this;
    const firstPlan = () => (start.length > 0 ? start : changer.randomPlan());
    let plan: Plan = [];
    let current = 0;
    let peak: Peak = { plan, score: 0 };
    for (let trial = 0; trial < trials; trial++) {
      const changed = plan.length > 0 ? changer.changed(plan) : firstPlan();
      let shared = 0;
      while (shared < changed.length - 1 && changed[shared] === plan[shared]) shared++;
      if (!this.playFrom(changed, shared)) continue;
      const score = this.scoreOf(tried[changed.length], () => this.movesOf(changed));
      if (score === null) return null;
      const slack = SLACK.first + ((SLACK.last - SLACK.first) * trial) / trials;
      // Of two rolls the lower, so that a small loss is taken far more often than a large one.
      const allowed = (slack * Math.min(between(this.dice, 0, WHOLE), between(this.dice, 0, WHOLE))) / WHOLE;
      if (score * WHOLE < current * (WHOLE - allowed)) continue;
      for (let place = shared + 1; place <= changed.length; place++)
        [kept[place], tried[place]] = [tried[place], kept[place]];
      plan = changed;
      current = score;
      if (score > peak.score) peak = { plan, score };
    }
    return peak;
  }

  /** False if the pot boils over. */
  private playFrom(plan: Plan, first: number): boolean {
    const { kept, tried } = this;
    for (let place = first; place < plan.length; place++) {
      copyPot(place === first ? kept[place] : tried[place], tried[place + 1]);
      if (!this.play(plan[place], tried[place + 1], null)) return false;
    }
    return true;
  }

  private movesOf(plan: Plan): number[] {
    const moves: number[] = [];
    const pot = this.deck.start.slice();
    for (const step of plan) this.play(step, pot, moves);
    return moves;
  }

  private play({ card, followUp }: Step, pot: Pot, moves: number[] | null): boolean {
    moves?.push(card);
    if (!this.simulator.add(pot, this.deck.cards[card])) return false;
    for (let index = 0; index < followUp.length; index++) {
      const move = followUp[index];
      const isSound =
        move === FIRE ? this.fire(pot, moves) : this.stir(pot, move === STIR_WELL ? MOST_STIRS : 1, moves);
      if (!isSound) return false;
    }
    return true;
  }

  private fire(pot: Pot, moves: number[] | null): boolean {
    if (pot[FIRED] === 1) return true;
    moves?.push(FIRE);
    return this.simulator.act(pot, 'fire');
  }

  private stir(pot: Pot, most: number, moves: number[] | null): boolean {
    const { simulator, unstirred } = this;
    for (let stirs = 0; stirs < most && simulator.hasWaiting(pot, 'stir'); stirs++) {
      copyPot(pot, unstirred);
      if (!simulator.act(pot, 'stir')) return false;
      if (looksAlike(pot, unstirred)) {
        // An idle stir could only have wasted uses.
        copyPot(unstirred, pot);
        break;
      }
      moves?.push(STIR);
    }
    return true;
  }
}

function looksAlike(pot: Pot, other: Pot): boolean {
  for (let cell = POTENCY; cell <= LAST_FLAVOR; cell++) if (pot[cell] !== other[cell]) return false;
  return pot[FIRED] === other[FIRED];
}
