/** The states that are still to be expanded, and the choice of the next one. */
import { NONE } from './pot.ts';

/**
 * Takes the most promising state of each level in turn, a level being a number of ingredients. Every round so dives
 * to a full cauldron, which finds good recipes early, and yet no state is ever dropped.
 */
export class Frontier {
  /** By level, then by promise. The last stack of a level is never empty. */
  private readonly levels: number[][][] = [];
  private nextLevel = 0;

  push(state: number, level: number, promise: number): void {
    while (this.levels.length <= level) this.levels.push([]);
    const stacks = this.levels[level];
    while (stacks.length <= promise) stacks.push([]);
    stacks[promise].push(state);
  }

  /** NONE when there is nothing left. */
  pop(): number {
    for (let tries = this.levels.length; tries > 0; tries--) {
      const level = this.nextLevel % this.levels.length;
      this.nextLevel = level + 1;
      const stacks = this.levels[level];
      const state = stacks.at(-1)?.pop();
      if (state === undefined) continue;
      while (stacks.at(-1)?.length === 0) stacks.pop();
      return state;
    }
    return NONE;
  }
}
