/** Erases from a pot whatever can no longer affect the outcome, so that many pots become one state. */
import { type Deck, isInHand } from './deck.ts';
import {
  COINS,
  FIRST_FLAVOR,
  HAND,
  LAST_FLAVOR,
  LATEST_BASE,
  LATEST_SOURCE,
  LENGTH,
  MATCHED,
  NONE,
  type Pot,
  PREVIOUS_BASE,
  SPARE_BOTTLES,
  USES_LEFT,
  WAITING_CELLS,
} from './pot.ts';
import { isRead } from './reads.ts';
import { removeWaiting } from './simulator.ts';

/** Returns the mask of all that can still be read: by the order, a waiting effect or a playable card. */
export function forgetUnreadable(pot: Pot, deck: Deck, alwaysRead: number, isFull: boolean): number {
  let readNow = alwaysRead;
  let readAfterAdding = isFull ? 0 : readsOfHand(pot, deck);
  for (let at = pot[LENGTH] - WAITING_CELLS; at >= deck.firstWaiting; at -= WAITING_CELLS) {
    const effect = deck.effects[pot[at]];
    const canRunAgain = pot[at + USES_LEFT] !== 0 && !(isFull && effect.trigger === 'cauldron');
    if (!canRunAgain) removeWaiting(pot, at);
    else if (effect.trigger === 'cauldron' && !effect.early) readAfterAdding |= effect.reads;
    else readNow |= effect.reads;
  }

  const readEver = readNow | readAfterAdding;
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
  return readEver;
}

function readsOfHand(pot: Pot, { readers }: Deck): number {
  let reads = 0;
  for (let index = 0; index < readers.length; index++) if (isInHand(pot, readers[index])) reads |= readers[index].reads;
  return reads;
}
