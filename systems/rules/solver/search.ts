/** Walks every distinct state that a hand can reach, the promising ones first, and remembers the best potion. */
import type { IngredientDef } from '#components/data/content.ts';
import type { Condition } from '#components/data/effects.ts';
import type { BrewAction } from '#components/data/mix.ts';
import { compileCondition, type Test } from './compile-condition.ts';
import { compileDeck, type Deck, emptyPot, isInHand } from './deck.ts';
import { forgetUnreadable } from './forget.ts';
import { Frontier } from './frontier.ts';
import { Machine } from './machine.ts';
import { copyPot, FIRED, flavorTotal, INGREDIENT_COUNT, NONE, type Pot, POTENCY } from './pot.ts';
import { isRead, readsOfAmounts, readsOfCondition, unionOf } from './reads.ts';
import { StateStore } from './state-store.ts';

export interface Puzzle {
  readonly hand: readonly IngredientDef[];
  readonly order: Condition | null;
  readonly capacity: number;
  /** The most states to visit. Without it, the search runs to the end. */
  readonly budget?: number;
  /** Called now and then during a long search. */
  readonly onProgress?: (visited: number) => void;
}

/** A move is a card's number, or one of these. */
const STIR = -2;
const FIRE = -3;

/** Stirs and fires are tried at once, to see what a card is worth; but only so many, as they may never end. */
const EAGER_MOVES = 12;
const STATES_PER_PROGRESS_REPORT = 100_000;

/** These weights only steer the order of the search, never its answer. */
const PROMISE_PER_POTENCY = 2;
const PROMISE_PER_FLAVOR = 3;
const PROMISE_OF_FITTING = 6;
const MOST_PROMISE = 500;

export class Search {
  /** True when the budget, or memory, ran out with states still unseen. */
  isCutShort = false;
  visited = 0;

  private readonly puzzle: Puzzle;
  private readonly budget: number;
  private readonly deck: Deck;
  private readonly machine: Machine;
  private readonly fitsOrder: Test;
  private readonly alwaysRead: number;
  private readonly store = new StateStore();
  private readonly frontier = new Frontier();
  /** Working copies: every move starts by loading its state into `pot`. */
  private readonly pot: Pot;
  private readonly parentPot: Pot;
  private readonly potion: Pot;
  private best = { state: NONE, potency: NONE, ingredientCount: 0 };

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.budget = puzzle.budget ?? Infinity;
    this.deck = compileDeck(puzzle.hand);
    this.machine = new Machine(this.deck);
    this.fitsOrder = compileCondition(puzzle.order);
    // A base that names the dominant flavor reads again when it is echoed, after its card has left the hand.
    this.alwaysRead = readsOfCondition(puzzle.order) | unionOf(puzzle.hand, ({ base }) => readsOfAmounts(base));
    this.pot = emptyPot(this.deck);
    this.parentPot = emptyPot(this.deck);
    this.potion = emptyPot(this.deck);
  }

  /** The best recipe found, or null. */
  run(): BrewAction[] | null {
    this.tryCards(NONE);
    while (!this.isCutShort) {
      const state = this.frontier.pop();
      if (state === NONE) break;
      if (this.store.isOutdone(state)) continue;
      this.store.load(state, this.parentPot);
      this.tryCards(state);
      this.store.load(state, this.pot);
      this.tryStirAndFire(state, this.forget(), EAGER_MOVES);
    }
    return this.best.state === NONE ? null : this.store.movesTo(this.best.state).map((move) => this.actionOf(move));
  }

  /** Expects the state in `parentPot`. */
  private tryCards(state: number): void {
    const { parentPot, pot } = this;
    if (this.isFull(parentPot)) return;
    const { cards } = this.deck;
    for (let move = 0; move < cards.length; move++) {
      const card = cards[move];
      if (!isInHand(parentPot, card) || (card.twin !== null && isInHand(parentPot, card.twin))) continue;
      copyPot(parentPot, pot);
      if (this.machine.add(pot, card)) this.visit(state, move, EAGER_MOVES);
    }
  }

  /** Expects the state in `pot`. */
  private tryStirAndFire(state: number, reads: number, eagerMoves: number): void {
    const { machine, pot } = this;
    // A fire that runs no effect and that nothing can notice only uses up the one chance to fire.
    const isFireUseful = pot[FIRED] === 0 && (isRead(reads, FIRED) || machine.hasWaiting(pot, 'fire'));
    if (machine.hasWaiting(pot, 'stir') && machine.act(pot, 'stir')) this.visit(state, STIR, eagerMoves - 1);
    if (!isFireUseful) return;
    this.store.load(state, pot);
    if (machine.act(pot, 'fire')) this.visit(state, FIRE, eagerMoves - 1);
  }

  /** Takes in the state that a move has just left in `pot`. */
  private visit(parent: number, move: number, eagerMoves: number): void {
    if (this.isCutShort) return;
    const { pot, store } = this;
    const reads = this.forget();
    const state = store.add(pot, isRead(reads, POTENCY), parent, move);
    if (state === NONE) return;
    this.isCutShort = this.visited >= this.budget || !store.hasRoomFor(pot);
    if (this.isCutShort) return;
    this.visited++;
    if (this.visited % STATES_PER_PROGRESS_REPORT === 0) this.puzzle.onProgress?.(this.visited);

    const promise = this.appraise(state);
    if (!this.isFull(pot) || eagerMoves === 0) this.frontier.push(state, pot[INGREDIENT_COUNT], promise);
    if (eagerMoves > 0) this.tryStirAndFire(state, reads, eagerMoves);
  }

  /** Brews a copy of `pot`, keeps it if it is the best yet, and guesses how much is to be had by going on. */
  private appraise(state: number): number {
    const { pot, potion, best } = this;
    copyPot(pot, potion);
    const fits = this.machine.act(potion, 'brew') && this.fitsOrder(potion);
    const potency = potion[POTENCY];
    const ingredientCount = potion[INGREDIENT_COUNT];
    const isBetter = potency > best.potency || (potency === best.potency && ingredientCount < best.ingredientCount);
    if (fits && isBetter) this.best = { state, potency, ingredientCount };
    const promise = potency * PROMISE_PER_POTENCY + flavorTotal(pot) * PROMISE_PER_FLAVOR;
    return Math.min(MOST_PROMISE, promise) + (fits ? PROMISE_OF_FITTING : 0);
  }

  private forget(): number {
    return forgetUnreadable(this.pot, this.deck, this.alwaysRead, this.isFull(this.pot));
  }

  private isFull(pot: Pot): boolean {
    return pot[INGREDIENT_COUNT] >= this.puzzle.capacity;
  }

  private actionOf(move: number): BrewAction {
    if (move === STIR) return { kind: 'stir' };
    if (move === FIRE) return { kind: 'fire' };
    return { kind: 'add', ingredient: this.deck.cards[move].ingredient };
  }
}
