/** Every state that the search has met, end to end in one array, with a hash index over them. */
import { LENGTH, NONE, type Pot, POTENCY } from './pot.ts';

/** A state is known by where its pot starts. These cells come just before it. */
const PARENT = -1;
const MOVE = -2;
const HASH = -3;
const IS_DOMINATED = -4;
const HEADER_CELLS = 4;

const EMPTY_SLOT = 0;
const FIRST_SLOTS = 1 << 10;
const INDEX_GROWTH = 4;
const FIRST_CELLS = 1 << 14;
/** One gibibyte: about ten million states. */
const MOST_CELLS = 1 << 28;
const HASH_MULTIPLIER = 0x9e3779b1;
const HASH_SHIFT = 15;
const MULTIPLIERS = new Int32Array(1 << 7).map((_, cell) => mixed(mixed(cell + 1)) | 1);

export class StateStore {
  size = 0;
  private cells = new Int32Array(FIRST_CELLS);
  private usedCells = 0;
  /** Open addressing, never more than half full. */
  private slots = new Int32Array(FIRST_SLOTS);

  hasRoomFor(pot: Pot): boolean {
    return this.usedCells + HEADER_CELLS + pot.length <= MOST_CELLS;
  }

  /** Returns the new state, or NONE if it is no news: the same again, or weaker where stronger is better. */
  add(pot: Pot, isStrongerBetter: boolean, parent: number, move: number): number {
    const firstKeyCell = isStrongerBetter ? POTENCY + 1 : POTENCY;
    const hash = hashOf(pot, firstKeyCell);
    const slot = this.findSlot(pot, firstKeyCell, hash);
    const known = this.slots[slot];
    if (known !== EMPTY_SLOT) {
      if (this.cells[known + POTENCY] >= pot[POTENCY]) return NONE;
      this.cells[known + IS_DOMINATED] = 1;
    }
    const state = this.append(pot);
    this.cells[state + PARENT] = parent;
    this.cells[state + MOVE] = move;
    this.cells[state + HASH] = hash;
    this.slots[slot] = state;
    this.size++;
    if (this.size * 2 > this.slots.length) this.growIndex();
    return state;
  }

  load(state: number, pot: Pot): void {
    const { cells } = this;
    for (let cell = 0, length = cells[state + LENGTH]; cell < length; cell++) pot[cell] = cells[state + cell];
  }

  isDominated(state: number): boolean {
    return this.cells[state + IS_DOMINATED] === 1;
  }

  movesTo(state: number): number[] {
    const moves: number[] = [];
    for (let at = state; at !== NONE; at = this.cells[at + PARENT]) moves.push(this.cells[at + MOVE]);
    return moves.reverse();
  }

  /** The slot that holds an equal state, or else the empty one where it belongs. */
  private findSlot(pot: Pot, firstKeyCell: number, hash: number): number {
    const { slots, cells } = this;
    const mask = slots.length - 1;
    const length = pot[LENGTH];
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const state = slots[slot];
      if (state === EMPTY_SLOT) return slot;
      if (cells[state + HASH] !== hash) continue;
      let cell = firstKeyCell;
      while (cell < length && cells[state + cell] === pot[cell]) cell++;
      if (cell === length) return slot;
    }
  }

  private append(pot: Pot): number {
    const state = this.usedCells + HEADER_CELLS;
    this.usedCells = state + pot[LENGTH];
    while (this.usedCells > this.cells.length) {
      const larger = new Int32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    const { cells } = this;
    for (let cell = 0, length = pot[LENGTH]; cell < length; cell++) cells[state + cell] = pot[cell];
    return state;
  }

  private growIndex(): void {
    const larger = new Int32Array(this.slots.length * INDEX_GROWTH);
    const mask = larger.length - 1;
    for (const state of this.slots) {
      if (state === EMPTY_SLOT) continue;
      let slot = this.cells[state + HASH] & mask;
      while (larger[slot] !== EMPTY_SLOT) slot = (slot + 1) & mask;
      larger[slot] = state;
    }
    this.slots = larger;
  }
}

/** Each cell has a multiplier of its own, so no step waits for the one before. The bits are mixed once, at the end. */
function hashOf(pot: Pot, firstCell: number): number {
  // No potency hashes like this, so a state that is known by its potency is never taken for one that is not.
  let sum = firstCell === POTENCY ? 0 : -MULTIPLIERS[POTENCY];
  for (let cell = firstCell, length = pot[LENGTH]; cell < length; cell++) {
    sum = (sum + Math.imul(pot[cell], MULTIPLIERS[cell & (MULTIPLIERS.length - 1)])) | 0;
  }
  return mixed(sum);
}

function mixed(bits: number): number {
  const product = Math.imul(bits ^ (bits >>> HASH_SHIFT), HASH_MULTIPLIER);
  return product ^ (product >>> HASH_SHIFT);
}
