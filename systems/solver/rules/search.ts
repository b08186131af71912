/** Walks every distinct state that may yet lead to a better potion, the promising ones first. */
import type { Condition } from '#components/effects/language.ts';
import type { BrewAction, Mix } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { partsOf } from '#systems/effects/rules/index.ts';
import { BestSoFar, type Worth } from './best-so-far.ts';
import { type Candidates, cardsOf, highestBoundOf } from './bound/candidates.ts';
import { EVERY_CARD, NO_CARD } from './bound/card-set.ts';
import { mostAllowedBy } from './compile-condition.ts';
import { compileDeck, type Deck, isInHand } from './deck.ts';
import { Evaluator } from './evaluator.ts';
import { Forgetter } from './forget.ts';
import { Frontier } from './frontier.ts';
import { HillClimber } from './hill-climber.ts';
import { actionsOf, FIRE, NO_MOVE, STIR } from './moves.ts';
import { Outlook } from './outlook.ts';
import { COINS, copyPot, FIRED, flavorTotal, INGREDIENT_COUNT, LENGTH, NONE, type Pot, POTENCY } from './pot.ts';
import { Pruner, prunerFor } from './pruner.ts';
import { readsOfAmounts, unionOf } from './reads.ts';
import { Simulator } from './simulator.ts';
import { StateStore } from './state-store.ts';
import { trimmed } from './trim.ts';

export interface Puzzle {
  readonly hand: readonly IngredientDef[];
  readonly order: Condition | null;
  readonly capacity: number;
  /** The pot to go on from, such as an empty one with a potion type's essence. Without it, a bare cauldron. */
  readonly start?: Mix;
  /** A weaker potion does not count. */
  readonly leastPotency?: number;
  /** What to maximise. Without it, potency. */
  readonly worth?: Worth;
  /** Ends the search at the first recipe that counts. */
  readonly takesFirst?: boolean;
  /** The most states to visit. Without it, the search runs to the end. */
  readonly budget?: number;
  /** The most recipes that the climber tries first. Without it, a share of the budget, or none if that is few. */
  readonly trials?: number;
  /** Called now and then during a long search. */
  readonly onProgress?: (visited: number) => void;
}

/** Stirs and fires are tried at once, to see what a card is worth; but only so many, as they may never end. */
const EAGER_MOVES = 12;
const STATES_PER_PROGRESS_REPORT = 100_000;

/** These weights only steer the order of the search, never its answer. */
const PRIORITY_PER_POTENCY = 2;
const PRIORITY_PER_FLAVOR = 1;
const PRIORITY_PER_PART_MET = 14;
const MOST_PRIORITY = 500;
const PRIORITY_PER_BOUND = 4;
const MOST_BOUND = 250;

/** A small puzzle is searched sooner than climbed, and the bound needs only something to beat. */
const LEAST_TRIALS = 2400;
const MOST_TRIALS = { withCloseBound: 30_000, without: 400_000 };
const TRIALS_PER_CHOICE = 0.5;
const TRIALS_PER_STATE = 0.6;
/** For each trial. A search that is over by then is spared the climb. */
const STATES_BEFORE_CLIMBING = 0.25;
const SCORE_OF_NOTHING = 8;
const SHARE_PER_PART_UNMET = 0.1;

export class Search {
  /** True when the budget, or memory, ran out with states still unseen. */
  isCutShort = false;
  visited = 0;

  private readonly puzzle: Puzzle;
  private readonly budget: number;
  private readonly capacity: number;
  private readonly deck: Deck;
  private readonly simulator: Simulator;
  private readonly evaluator: Evaluator;
  private readonly forgetter: Forgetter;
  private readonly outlook: Outlook;
  private readonly best: BestSoFar;
  private readonly pruner: Pruner | null;
  private readonly store = new StateStore();
  private readonly frontier = new Frontier();
  /** The few states whose stir and fire were not tried at once. */
  private readonly unstirred = new Set<number>();
  /** Working copies: every move starts by loading its state into `pot`. */
  private readonly pot: Pot;
  private readonly parentPot: Pot;
  private isOver = false;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.budget = puzzle.budget ?? Infinity;
    // An order that allows only a few ingredients makes the cauldron that much smaller.
    this.capacity = Math.min(puzzle.capacity, mostAllowedBy(puzzle.order, 'ingredients'));
    const leastPotency = puzzle.leastPotency ?? 0;
    this.deck = compileDeck(puzzle.hand, puzzle.start);
    this.simulator = new Simulator(this.deck);
    this.evaluator = new Evaluator(this.deck, this.simulator, partsOf(puzzle.order), leastPotency);
    // A base that names the dominant flavor reads again when it is echoed, after its card has left the hand.
    const echoable = [...puzzle.hand, ...(puzzle.start?.ingredients ?? [])];
    const readByBases = unionOf(echoable, ({ base }) => readsOfAmounts(base));
    const alsoRead = readByBases | (puzzle.worth ? 1 << COINS : 0);
    this.forgetter = new Forgetter(this.deck, puzzle.order, alsoRead, this.capacity);
    this.outlook = new Outlook(this.deck, puzzle.order, this.forgetter);
    // The bound loops up to this, so it must be finite even where the capacity is not.
    const fillsTo = Math.min(this.capacity, this.deck.start[INGREDIENT_COUNT] + puzzle.hand.length);
    this.best = new BestSoFar(puzzle.worth, leastPotency, fillsTo, mostAllowedBy(puzzle.order, 'potency'));
    this.pruner = prunerFor(this.deck, fillsTo, this.budget, this.best, puzzle.worth !== undefined);
    this.pot = this.deck.start.slice();
    this.parentPot = this.deck.start.slice();
  }

  /** The best recipe found, or null. */
  run(): BrewAction[] | null {
    const trials = this.trials();
    const statesFirst = trials * STATES_BEFORE_CLIMBING;
    const climbsFirst = this.pruner?.isClose === true || statesFirst >= this.budget;
    if (climbsFirst) this.climb(trials);
    if (!this.isOver && this.pot[INGREDIENT_COUNT] === 0) this.tryCards(NONE, null);
    else this.visit(NONE, NO_MOVE, null, EAGER_MOVES);
    if (!climbsFirst && this.searchUntil(statesFirst)) this.climb(trials);
    this.searchUntil(Infinity);
    const { best, deck, evaluator } = this;
    const worthOf = (pot: Pot) => {
      if (!evaluator.evaluate(pot)) return null;
      return this.puzzle.takesFirst ? 0 : best.worthOfPotion(evaluator.potion);
    };
    return best.findMoves && actionsOf(trimmed(best.findMoves(), deck, this.simulator, worthOf), deck);
  }

  /** False if the search ended sooner. */
  private searchUntil(visited: number): boolean {
    while (!this.isOver) {
      if (this.visited >= visited) return true;
      const state = this.frontier.pop();
      if (state === NONE) break;
      this.expand(state);
    }
    return false;
  }

  private get room(): number {
    return Math.min(this.capacity - this.deck.start[INGREDIENT_COUNT], this.deck.cards.length);
  }

  private trials(): number {
    const most = this.pruner?.isClose ? MOST_TRIALS.withCloseBound : MOST_TRIALS.without;
    const wanted = this.puzzle.trials ?? Math.min(most, this.budget * TRIALS_PER_STATE);
    if (!this.pruner?.isClose) return wanted;
    let choices = 1;
    for (let taken = 0; taken < this.room; taken++) choices *= (this.deck.cards.length - taken) / (taken + 1);
    return Math.min(wanted, choices * TRIALS_PER_CHOICE);
  }

  private climb(trials: number): void {
    if (this.room <= 0 || trials < (this.puzzle.trials === undefined ? LEAST_TRIALS : 1)) return;
    const scoreOf = (pot: Pot, movesToIt: () => number[]) => this.scoreOf(pot, movesToIt);
    new HillClimber(this.deck, this.simulator, this.room, scoreOf).run(trials);
  }

  /** The climber goes by potency whatever is to be maximised, and each part of the order that is not met costs it a share. */
  private scoreOf(pot: Pot, movesToIt: () => number[]): number | null {
    const { evaluator, best } = this;
    const counts = evaluator.evaluate(pot);
    const { potion, partsUnmet } = evaluator;
    let score = potion[POTENCY] + SCORE_OF_NOTHING;
    for (let part = 0; part < partsUnmet; part++) score *= SHARE_PER_PART_UNMET;
    if (counts && best.isWorseThan(potion)) {
      // Now, since the climber moves on.
      const moves = movesToIt();
      best.replace(potion, () => moves);
    }
    this.isOver = counts && this.puzzle.takesFirst === true;
    return this.isOver ? null : score;
  }

  private expand(state: number): void {
    const candidates = this.pruner?.take(state) ?? null;
    if (this.store.isDominated(state)) return;
    this.store.load(state, this.parentPot);
    this.tryCards(state, candidates);
    if (!this.unstirred.delete(state)) return;
    this.store.load(state, this.pot);
    this.forgetter.forget(this.pot);
    this.tryStirAndFire(state, candidates, EAGER_MOVES);
  }

  /** Expects the state in `parentPot`. */
  private tryCards(state: number, known: Candidates): void {
    const { parentPot, pot } = this;
    if (this.isFull(parentPot)) return;
    const unwashedLength = parentPot[LENGTH];
    this.simulator.washAhead(parentPot);
    const candidates = this.pruner?.beforeAdding(known, parentPot, parentPot[LENGTH] < unwashedLength) ?? null;
    const useful = candidates === null ? EVERY_CARD : cardsOf(candidates);
    const { cards } = this.deck;
    for (let move = 0; move < cards.length; move++) {
      const card = cards[move];
      if ((useful & card.bit) === 0 || !isInHand(parentPot, card)) continue;
      if (card.duplicateOf !== null && isInHand(parentPot, card.duplicateOf)) continue;
      copyPot(parentPot, pot);
      if (this.simulator.add(pot, card)) this.visit(state, move, candidates, EAGER_MOVES);
    }
  }

  /** Expects the state in `pot`, and the latest that the forgetter has seen. */
  private tryStirAndFire(state: number, candidates: Candidates, eagerMoves: number): void {
    const { simulator, pot } = this;
    const isFireUseful = pot[FIRED] === 0 && (this.outlook.isIdleFireUseful() || simulator.hasWaiting(pot, 'fire'));
    if (simulator.hasWaiting(pot, 'stir') && simulator.act(pot, 'stir'))
      this.visit(state, STIR, candidates, eagerMoves - 1);
    if (!isFireUseful) return;
    this.store.load(state, pot);
    if (simulator.act(pot, 'fire')) this.visit(state, FIRE, candidates, eagerMoves - 1);
  }

  /** Takes in the state that a move has just left in `pot`. */
  private visit(parent: number, move: number, candidatesBefore: Candidates, eagerMoves: number): void {
    if (this.isOver) return;
    const { pot, store } = this;
    if (this.best.outdoesAllWith(pot[INGREDIENT_COUNT])) return;
    this.forgetter.forget(pot);
    if (this.outlook.isHopeless(pot)) return;
    const state = store.add(pot, this.outlook.isStrongerBetter(pot), parent, move);
    if (state === NONE) return;
    this.isCutShort = this.visited >= this.budget || !store.hasRoomFor(pot);
    this.isOver = this.isCutShort;
    if (this.isOver) return;
    this.visited++;
    if (this.visited % STATES_PER_PROGRESS_REPORT === 0) this.puzzle.onProgress?.(this.visited);

    const priority = this.evaluate(state);
    const added = move >= 0 ? this.deck.cards[move].bit : NO_CARD;
    const candidates = this.pruner?.afterMove(candidatesBefore, added, pot) ?? null;
    if (candidates?.length === 0) return;
    if (!this.isFull(pot) || eagerMoves === 0) {
      this.frontier.push(state, pot[INGREDIENT_COUNT], priority + this.priorityOf(candidates));
      this.pruner?.keep(state, candidates);
    }
    if (eagerMoves > 0) this.tryStirAndFire(state, candidates, eagerMoves);
    else this.unstirred.add(state);
  }

  /** Brews a copy of `pot`, keeps it if it is the best yet, and guesses how much is to be had by going on. */
  private evaluate(state: number): number {
    const { pot, evaluator, best } = this;
    if (evaluator.evaluate(pot)) {
      if (best.isWorseThan(evaluator.potion)) best.replace(evaluator.potion, () => this.store.movesTo(state));
      if (this.puzzle.takesFirst) this.isOver = true;
    }
    const priority = evaluator.potion[POTENCY] * PRIORITY_PER_POTENCY + flavorTotal(pot) * PRIORITY_PER_FLAVOR;
    return Math.min(MOST_PRIORITY, priority) + evaluator.partsMet * PRIORITY_PER_PART_MET;
  }

  /** The bound knows nothing of the order, so where there is one it would lead the search astray. */
  private priorityOf(candidates: Candidates): number {
    if (candidates === null || this.puzzle.order !== null) return 0;
    return Math.min(MOST_BOUND, highestBoundOf(candidates)) * PRIORITY_PER_BOUND;
  }

  private isFull(pot: Pot): boolean {
    return pot[INGREDIENT_COUNT] >= this.capacity;
  }
}
