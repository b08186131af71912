/** Erases from a pot whatever can no longer affect the outcome, so that many pots become one state. */
import type { Condition } from '#components/effects/language.ts';
import { type Card, type Deck, isInHand } from './deck.ts';
import {
  COINS,
  FIRST_FLAVOR,
  HAND,
  INGREDIENT_COUNT,
  LAST_FLAVOR,
  LATEST_BASE,
  LATEST_SOURCE,
  LENGTH,
  MATCHED,
  NONE,
  type Pot,
  POTENCY,
  PREVIOUS_BASE,
  SPARE_BOTTLES,
  USES_LEFT,
  WAITING_CELLS,
} from './pot.ts';
import { mayFallBefore, rolesOfOrder } from './roles.ts';
import { isRead, readsOfCondition } from './reads.ts';
import { removeWaiting } from './simulator.ts';

export class Forgetter {
  /** Of the order, and of all that can still run in the latest pot. */
  roles = 0;
  reads = 0;

  private readonly deck: Deck;
  private readonly alwaysRead: number;
  private readonly rolesOfOrder: number;
  private readonly capacity: number;
  /** The last copy of each kind that does anything, which is in hand as long as any is. */
  private readonly actors: readonly Card[];

  /** `alsoRead` is a mask of what is read besides the order and the effects. */
  constructor(deck: Deck, order: Condition | null, alsoRead: number, capacity: number) {
    this.deck = deck;
    this.alwaysRead = readsOfCondition(order) | alsoRead;
    this.rolesOfOrder = rolesOfOrder(order);
    this.capacity = capacity;
    this.actors = deck.cards.filter(
      (card, index) => deck.cards[index + 1]?.duplicateOf !== card && (card.reads | card.roles) !== 0,
    );
  }

  forget(pot: Pot): void {
    const { deck, alwaysRead, actors } = this;
    const isFull = pot[INGREDIENT_COUNT] >= this.capacity;
    let readNow = alwaysRead;
    let readAfterAdding = 0;
    let roles = this.rolesOfOrder;
    for (let index = 0; !isFull && index < actors.length; index++) {
      if (!isInHand(pot, actors[index])) continue;
      readAfterAdding |= actors[index].reads;
      roles |= actors[index].roles;
    }
    this.removeSpent(pot, roles, isFull);
    for (let at = deck.firstWaiting; at < pot[LENGTH]; at += WAITING_CELLS) {
      const effect = deck.effects[pot[at]];
      if (effect.trigger === 'cauldron' && !effect.early) readAfterAdding |= effect.reads;
      else readNow |= effect.reads;
      roles |= effect.roles;
    }
    const readEver = readNow | readAfterAdding;
    this.roles = roles;
    this.reads = readEver;

    if (isFull) for (let cell = HAND; cell < deck.firstWaiting; cell++) pot[cell] = 0;
    for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) if (!isRead(readEver, cell)) pot[cell] = 0;
    if (!isRead(alwaysRead, COINS)) {
      pot[COINS] = 0;
      pot[SPARE_BOTTLES] = 0;
    }
    // Adding a card overwrites these three. It is matched against the latest source, and makes the latest base the previous.
    if (!isRead(readNow, MATCHED)) pot[MATCHED] = 0;
    if (!isRead(readNow, LATEST_SOURCE) && (isFull || !isRead(readEver, MATCHED))) pot[LATEST_SOURCE] = NONE;
    if (!isRead(readNow, PREVIOUS_BASE)) pot[PREVIOUS_BASE] = NONE;
    if (isFull || !isRead(readEver, PREVIOUS_BASE)) pot[LATEST_BASE] = NONE;
  }

  /** Removes the waiting effects that can never run again. */
  private removeSpent(pot: Pot, rolesOfHand: number, isFull: boolean): void {
    const { effects, firstWaiting } = this.deck;
    let roles = rolesOfHand;
    let isAnyOutgrown = false;
    for (let at = pot[LENGTH] - WAITING_CELLS; at >= firstWaiting; at -= WAITING_CELLS) {
      const effect = effects[pot[at]];
      const isLate = pot[INGREDIENT_COUNT] > effect.mostIngredients || (isFull && effect.trigger === 'cauldron');
      if (isLate || pot[at + USES_LEFT] === 0) removeWaiting(pot, at);
      else {
        roles |= effect.roles;
        isAnyOutgrown ||= pot[POTENCY] > effect.mostPotency;
      }
    }
    for (let at = pot[LENGTH] - WAITING_CELLS; isAnyOutgrown && at >= firstWaiting; at -= WAITING_CELLS) {
      const effect = effects[pot[at]];
      if (pot[POTENCY] > effect.mostPotency && !mayFallBefore(effect.trigger === 'brew', roles)) removeWaiting(pot, at);
    }
  }
}
