/** The best potion that a search has found, and what it takes to beat it. */
import { MAX_COUNT } from '#components/data/effects.ts';
import type { Spoils } from './bound/spoils.ts';
import { COINS, INGREDIENT_COUNT, NONE, type Pot, POTENCY, SPARE_BOTTLES } from './pot.ts';

/** What a finished potion is worth. More potency, bottles or coins must never make it less. */
export type Worth = (potency: number, spareBottles: number, coins: number, ingredientCount: number) => number;

const BY_POTENCY: Worth = (potency) => potency;

export class Leader {
  state = NONE;
  private worth = -Infinity;
  private ingredientCount = 0;
  private readonly worthOf: Worth;
  private readonly leastPotency: number;
  private readonly capacity: number;
  /** Answers of `potencyToBeat`, by the number of ingredients. */
  private bars: number[] = [];

  constructor(worthOf: Worth | undefined, leastPotency: number, capacity: number) {
    this.worthOf = worthOf ?? BY_POTENCY;
    this.leastPotency = leastPotency;
    this.capacity = capacity;
  }

  /** Takes a potion that meets the order. */
  consider(state: number, potion: Pot): void {
    const ingredientCount = potion[INGREDIENT_COUNT];
    const worth = this.worthOf(potion[POTENCY], potion[SPARE_BOTTLES], potion[COINS], ingredientCount);
    if (!this.isBeatenBy(worth, ingredientCount)) return;
    this.state = state;
    this.worth = worth;
    this.ingredientCount = ingredientCount;
    this.bars = [];
  }

  /**
   * The least with which a potion of so many ingredients or more would lead; above MAX_COUNT if none would.
   * Expects the same spoils at every call.
   */
  potencyToBeat(leastIngredients: number, spoils: Spoils | null): number {
    if (this.state === NONE || spoils === null) return this.leastPotency;
    return (this.bars[leastIngredients] ??= this.findBar(leastIngredients, spoils));
  }

  private findBar(leastIngredients: number, { spareBottles, coins }: Spoils): number {
    let bar = MAX_COUNT + 1;
    for (let count = leastIngredients; count <= this.capacity; count++) {
      for (let least = this.leastPotency; least < bar; ) {
        const middle = Math.floor((least + bar) / 2);
        if (this.isBeatenBy(this.worthOf(middle, spareBottles, coins, count), count)) bar = middle;
        else least = middle + 1;
      }
    }
    return bar;
  }

  private isBeatenBy(worth: number, ingredientCount: number): boolean {
    return worth > this.worth || (worth === this.worth && ingredientCount < this.ingredientCount);
  }
}
