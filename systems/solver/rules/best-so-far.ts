/** The best potion that a search has found, and what it takes to beat it. */
import { MAX_COUNT } from '#components/effects/language.ts';
import type { Extras } from './bound/extras.ts';
import { COINS, INGREDIENT_COUNT, type Pot, POTENCY, SPARE_BOTTLES } from './pot.ts';

/** What a finished potion is worth. More potency, bottles or coins must never make it less. */
export type Worth = (potency: number, spareBottles: number, coins: number, ingredientCount: number) => number;

const BY_POTENCY: Worth = (potency) => potency;

export class BestSoFar {
  /** Null until a potion counts. Asked only at the end, since a long recipe may be bettered at each of its moves. */
  findMoves: (() => readonly number[]) | null = null;
  private worth = -Infinity;
  private ingredientCount = 0;
  private readonly worthOf: Worth;
  private readonly leastPotency: number;
  private readonly capacity: number;
  /** -Infinity if no potion can count. */
  private readonly highestWorth: number;
  /** Answers of `potencyToBeat`, by the number of ingredients. */
  private thresholds: number[] = [];

  constructor(worthOf: Worth | undefined, leastPotency: number, capacity: number, mostPotency: number) {
    const highestPotency = Math.min(MAX_COUNT, mostPotency);
    this.highestWorth = leastPotency > highestPotency ? -Infinity : worthOf ? Infinity : highestPotency;
    this.worthOf = worthOf ?? BY_POTENCY;
    this.leastPotency = leastPotency;
    this.capacity = capacity;
  }

  worthOfPotion(potion: Pot): number {
    return this.worthOf(potion[POTENCY], potion[SPARE_BOTTLES], potion[COINS], potion[INGREDIENT_COUNT]);
  }

  isWorseThan(potion: Pot): boolean {
    return this.isBeatenBy(this.worthOfPotion(potion), potion[INGREDIENT_COUNT]);
  }

  /** At the highest worth that there is, only a shorter recipe can be better. */
  outdoesAllWith(ingredientCount: number): boolean {
    return this.worth >= this.highestWorth && ingredientCount >= this.ingredientCount;
  }

  /** Takes a potion that meets the order, and is better. */
  replace(potion: Pot, findMoves: () => readonly number[]): void {
    this.findMoves = findMoves;
    this.worth = this.worthOfPotion(potion);
    this.ingredientCount = potion[INGREDIENT_COUNT];
    this.thresholds = [];
  }

  /**
   * The least with which a potion of so many ingredients or more would lead; above MAX_COUNT if none would.
   * Expects the same extras at every call.
   */
  potencyToBeat(leastIngredients: number, extras: Extras | null): number {
    if (this.findMoves === null || extras === null) return this.leastPotency;
    return (this.thresholds[leastIngredients] ??= this.findThreshold(leastIngredients, extras));
  }

  private findThreshold(leastIngredients: number, { spareBottles, coins }: Extras): number {
    let threshold = MAX_COUNT + 1;
    for (let count = leastIngredients; count <= this.capacity; count++) {
      for (let least = this.leastPotency; least < threshold; ) {
        const middle = Math.floor((least + threshold) / 2);
        if (this.isBeatenBy(this.worthOf(middle, spareBottles, coins, count), count)) threshold = middle;
        else least = middle + 1;
      }
    }
    return threshold;
  }

  private isBeatenBy(worth: number, ingredientCount: number): boolean {
    return worth > this.worth || (worth === this.worth && ingredientCount < this.ingredientCount);
  }
}
