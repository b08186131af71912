/** Brews a pot without spending it, and holds the potion up to the order. */
import type { Condition } from '#components/effects/language.ts';
import { compileCondition, type Test } from './compile-condition.ts';
import type { Deck } from './deck.ts';
import { copyPot, type Pot, POTENCY } from './pot.ts';
import type { Simulator } from './simulator.ts';

export class Evaluator {
  /** These two tell of the latest evaluation. */
  potion: Pot;
  partsMet = 0;
  private readonly simulator: Simulator;
  private readonly parts: readonly Test[];
  private readonly leastPotency: number;
  private readonly sample: Pot;

  /** All the parts of the order must be met. */
  constructor(deck: Deck, simulator: Simulator, parts: readonly Condition[], leastPotency: number) {
    this.simulator = simulator;
    this.parts = parts.map(compileCondition);
    this.leastPotency = leastPotency;
    this.sample = this.potion = deck.start.slice();
  }

  get partsUnmet(): number {
    return this.parts.length - this.partsMet;
  }

  /** Whether the potion counts. */
  evaluate(pot: Pot): boolean {
    const { simulator, parts } = this;
    // With no brew effect waiting, the pot is the potion as it stands.
    const potion = simulator.hasWaiting(pot, 'brew') ? this.sample : pot;
    if (potion !== pot) copyPot(pot, potion);
    const isBottled = potion === pot || simulator.act(potion, 'brew');
    this.potion = potion;
    this.partsMet = 0;
    for (let index = 0; index < parts.length; index++) if (parts[index](potion)) this.partsMet++;
    return isBottled && this.partsMet === parts.length && potion[POTENCY] >= this.leastPotency;
  }
}
