/** Every state that the search has met, end to end in one array, with a hash index over them. */
import { LENGTH, NONE, type Pot, POTENCY } from './pot.ts';

/** A state is known by where its pot starts. These words come just before it. */
const PARENT = -1;
const MOVE = -2;
const HASH = -3;
const IS_OUTDONE = -4;
const HEADER_WORDS = 4;

const EMPTY_SLOT = 0;
const FIRST_SLOTS = 1 << 10;
const INDEX_GROWTH = 4;
const FIRST_WORDS = 1 << 14;
/** One gibibyte: about ten million states. */
const MOST_WORDS = 1 << 28;
const HASH_MULTIPLIER = 0x9e3779b1;
const HASH_SHIFT = 15;
const MULTIPLIERS = new Int32Array(1 << 7).map((_, word) => mixed(mixed(word + 1)) | 1);

export class StateStore {
  size = 0;
  private words = new Int32Array(FIRST_WORDS);
  private usedWords = 0;
  /** Open addressing, never more than half full. */
  private slots = new Int32Array(FIRST_SLOTS);

  hasRoomFor(pot: Pot): boolean {
    return this.usedWords + HEADER_WORDS + pot.length <= MOST_WORDS;
  }

  /**
   * Returns the new state, or NONE if it is no news. While nothing reads potency, more of it is never worse,
   * so of two pots that are otherwise equal only the stronger counts.
   */
  add(pot: Pot, isPotencyRead: boolean, parent: number, move: number): number {
    const firstKeyWord = isPotencyRead ? POTENCY : POTENCY + 1;
    const hash = hashOf(pot, firstKeyWord);
    const slot = this.findSlot(pot, firstKeyWord, hash);
    const known = this.slots[slot];
    if (known !== EMPTY_SLOT) {
      if (this.words[known + POTENCY] >= pot[POTENCY]) return NONE;
      this.words[known + IS_OUTDONE] = 1;
    }
    const state = this.append(pot);
    this.words[state + PARENT] = parent;
    this.words[state + MOVE] = move;
    this.words[state + HASH] = hash;
    this.slots[slot] = state;
    this.size++;
    if (this.size * 2 > this.slots.length) this.growIndex();
    return state;
  }

  load(state: number, pot: Pot): void {
    const { words } = this;
    for (let word = 0, length = words[state + LENGTH]; word < length; word++) pot[word] = words[state + word];
  }

  isOutdone(state: number): boolean {
    return this.words[state + IS_OUTDONE] === 1;
  }

  movesTo(state: number): number[] {
    const moves: number[] = [];
    for (let at = state; at !== NONE; at = this.words[at + PARENT]) moves.push(this.words[at + MOVE]);
    return moves.reverse();
  }

  /** The slot that holds an equal state, or else the empty one where it belongs. */
  private findSlot(pot: Pot, firstKeyWord: number, hash: number): number {
    const { slots, words } = this;
    const mask = slots.length - 1;
    const length = pot[LENGTH];
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const state = slots[slot];
      if (state === EMPTY_SLOT) return slot;
      if (words[state + HASH] !== hash) continue;
      let word = firstKeyWord;
      while (word < length && words[state + word] === pot[word]) word++;
      if (word === length) return slot;
    }
  }

  private append(pot: Pot): number {
    const state = this.usedWords + HEADER_WORDS;
    this.usedWords = state + pot[LENGTH];
    while (this.usedWords > this.words.length) {
      const larger = new Int32Array(this.words.length * 2);
      larger.set(this.words);
      this.words = larger;
    }
    const { words } = this;
    for (let word = 0, length = pot[LENGTH]; word < length; word++) words[state + word] = pot[word];
    return state;
  }

  private growIndex(): void {
    const larger = new Int32Array(this.slots.length * INDEX_GROWTH);
    const mask = larger.length - 1;
    for (const state of this.slots) {
      if (state === EMPTY_SLOT) continue;
      let slot = this.words[state + HASH] & mask;
      while (larger[slot] !== EMPTY_SLOT) slot = (slot + 1) & mask;
      larger[slot] = state;
    }
    this.slots = larger;
  }
}

/** Each word has a multiplier of its own, so no step waits for the one before. The bits are mixed once, at the end. */
function hashOf(pot: Pot, firstWord: number): number {
  let sum = 0;
  for (let word = firstWord, length = pot[LENGTH]; word < length; word++) {
    sum = (sum + Math.imul(pot[word], MULTIPLIERS[word & (MULTIPLIERS.length - 1)])) | 0;
  }
  return mixed(sum);
}

function mixed(bits: number): number {
  const product = Math.imul(bits ^ (bits >>> HASH_SHIFT), HASH_MULTIPLIER);
  return product ^ (product >>> HASH_SHIFT);
}
