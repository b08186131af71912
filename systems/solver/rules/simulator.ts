/** The cauldron's actions on a packed pot: `step` without the trace or allocation. A test holds the two equal. */
import type { Trigger } from '#components/effects/language.ts';
import type { EffectTarget } from '#systems/effects/rules/index.ts';
import { commutes } from './commutes.ts';
import { compileResults, isBoiling, rankOf, type Runner } from './compile-effect.ts';
import type { Card, Deck } from './deck.ts';
import { gainIn } from './packed-amounts.ts';
import {
  COINS,
  FIRED,
  INGREDIENT_COUNT,
  LASTING,
  LATEST_BASE,
  LATEST_SOURCE,
  LENGTH,
  MATCHED,
  NONE,
  packCounts,
  type Pot,
  PREVIOUS_BASE,
  SPARE_BOTTLES,
  tasteOfPot,
  USES_LEFT,
  WAITING_CELLS,
} from './pot.ts';

/** Each action changes the pot in place, and returns false if it boils over. The caller rules out other refusals. */
export class Simulator implements Runner {
  resultsApplied = 0;
  readonly target: EffectTarget = {
    taste: () => tasteOfPot(this.pot),
    setCounts: (counts) => packCounts(this.pot, counts),
    apply: (results) => compileResults(results)(this.pot, this),
    hasBoiledOver: () => isBoiling(this),
    trigger: (trigger) => this.trigger(this.pot, trigger),
    echo: () => this.pot[PREVIOUS_BASE] !== NONE && gainIn(this.pot, this.deck.bases[this.pot[PREVIOUS_BASE]], 1),
    keepStir: () => this.keepStir(this.pot),
    refire: () => (this.pot[FIRED] = 0),
    addBottle: () => this.pot[SPARE_BOTTLES]++,
    earn: (coins) => (this.pot[COINS] += coins),
  };
  /** That of the action under way. */
  private pot: Pot;
  private readonly deck: Deck;
  private readonly ranks: readonly number[];
  /** By the cell at which a waiting effect starts. */
  private readonly running: Uint8Array;

  constructor(deck: Deck) {
    this.deck = deck;
    this.pot = deck.start;
    this.ranks = deck.effects.map(rankOf);
    this.running = new Uint8Array(deck.longestPot);
  }

  add(pot: Pot, card: Card): boolean {
    this.pot = pot;
    this.resultsApplied = 0;
    this.trigger(pot, 'cauldron', true);
    this.removeNonLasting(pot, 'stir');
    pot[card.cell] &= ~card.bit;
    pot[INGREDIENT_COUNT]++;
    pot[MATCHED] = Number(pot[LATEST_SOURCE] === card.source);
    pot[LATEST_SOURCE] = card.source;
    pot[PREVIOUS_BASE] = pot[LATEST_BASE];
    pot[LATEST_BASE] = card.base;
    gainIn(pot, this.deck.bases[card.base], 1);
    const { immediate, deferred } = card;
    for (let index = 0; index < immediate.length; index++)
      if (immediate[index].test(pot)) immediate[index].run(pot, this);
    this.trigger(pot, 'cauldron', false);
    for (let index = 0; index < deferred.length; index++) this.startWaiting(pot, deferred[index]);
    return !isBoiling(this);
  }

  act(pot: Pot, action: 'stir' | 'fire' | 'brew'): boolean {
    this.pot = pot;
    this.resultsApplied = 0;
    if (action === 'fire') pot[FIRED] = 1;
    this.trigger(pot, action);
    if (action === 'fire') this.removeNonLasting(pot, action);
    return !isBoiling(this);
  }

  /** Removes now the stir effects that any card would wash away, unless an early effect gets to them first. */
  washAhead(pot: Pot): void {
    const { effects, firstWaiting } = this.deck;
    for (let at = firstWaiting; at < pot[LENGTH]; at += WAITING_CELLS) {
      const { trigger, early } = effects[pot[at]];
      if (trigger === 'cauldron' && early) return;
    }
    this.removeNonLasting(pot, 'stir');
  }

  hasWaiting(pot: Pot, trigger: Trigger): boolean {
    const { effects, firstWaiting } = this.deck;
    for (let at = firstWaiting; at < pot[LENGTH]; at += WAITING_CELLS) {
      if (effects[pot[at]].trigger === trigger) return true;
    }
    return false;
  }

  /** Runs the waiting effects of one kind; with `early` given, only that half of them. */
  private trigger(pot: Pot, trigger: Trigger, early: boolean | null = null): void {
    const { effects, firstWaiting } = this.deck;
    for (let at = firstWaiting; at < pot[LENGTH]; at += WAITING_CELLS) {
      const effect = effects[pot[at]];
      if (effect.trigger !== trigger || (early !== null && effect.early !== early)) continue;
      if (pot[at + USES_LEFT] === 0 || this.running[at] === 1 || !effect.test(pot)) continue;
      if (pot[at + USES_LEFT] !== NONE) pot[at + USES_LEFT]--;
      this.running[at] = 1;
      effect.run(pot, this);
      this.running[at] = 0;
    }
  }

  private keepStir(pot: Pot): void {
    const { effects, firstWaiting } = this.deck;
    for (let at = firstWaiting; at < pot[LENGTH]; at += WAITING_CELLS) {
      if (effects[pot[at]].trigger === 'stir') pot[at + LASTING] = 1;
    }
  }

  private removeNonLasting(pot: Pot, trigger: Trigger): void {
    const { effects, firstWaiting } = this.deck;
    for (let at = pot[LENGTH] - WAITING_CELLS; at >= firstWaiting; at -= WAITING_CELLS) {
      if (effects[pot[at]].trigger === trigger && pot[at + LASTING] === 0) removeWaiting(pot, at);
    }
  }

  private startWaiting(pot: Pot, effect: number): void {
    const { effects } = this.deck;
    const at = this.placeFor(pot, effect);
    for (let cell = pot[LENGTH] - 1; cell >= at; cell--) pot[cell + WAITING_CELLS] = pot[cell];
    pot[LENGTH] += WAITING_CELLS;
    pot[at] = effect;
    pot[at + USES_LEFT] = effects[effect].uses;
    pot[at + LASTING] = Number(effects[effect].lasting);
  }

  /** Last in its rank; but among effects whose order makes no difference, by number, so that such pots are equal. */
  private placeFor(pot: Pot, effect: number): number {
    const { ranks } = this;
    const { effects, firstWaiting } = this.deck;
    let place = pot[LENGTH];
    for (let at = place - WAITING_CELLS; at >= firstWaiting; at -= WAITING_CELLS) {
      const other = pot[at];
      if (ranks[other] < ranks[effect]) break;
      if (ranks[other] === ranks[effect] && !commutes(effects[other], effects[effect])) break;
      if (ranks[other] > ranks[effect] || other > effect) place = at;
    }
    return place;
  }
}

export function removeWaiting(pot: Pot, at: number): void {
  pot[LENGTH] -= WAITING_CELLS;
  for (let cell = at; cell < pot[LENGTH]; cell++) pot[cell] = pot[cell + WAITING_CELLS];
}
