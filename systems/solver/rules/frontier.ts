/** The states that are still to be expanded, and the choice of the next one. */
import { NONE } from './pot.ts';

interface Level {
  /** By priority. */
  readonly stacks: number[][];
  /** Every stack above this one is empty. */
  top: number;
}

/**
 * Takes the most promising state of each level in turn, a level being a number of ingredients. Every round so dives
 * to a full cauldron, which finds good recipes early, and yet no state is ever dropped.
 */
export class Frontier {
  private readonly levels: Level[] = [];
  private nextLevel = 0;

  push(state: number, level: number, priority: number): void {
    while (this.levels.length <= level) this.levels.push({ stacks: [], top: NONE });
    const own = this.levels[level];
    while (own.stacks.length <= priority) own.stacks.push([]);
    own.stacks[priority].push(state);
    own.top = Math.max(own.top, priority);
  }

  /** NONE when there is nothing left. */
  pop(): number {
    for (let tries = this.levels.length; tries > 0; tries--) {
      const level = this.nextLevel % this.levels.length;
      this.nextLevel = level + 1;
      const own = this.levels[level];
      for (; own.top !== NONE; own.top--) {
        const state = own.stacks[own.top].pop();
        if (state !== undefined) return state;
      }
    }
    return NONE;
  }
}
