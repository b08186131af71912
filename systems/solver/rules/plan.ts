/** A recipe as the climber holds it, and the small changes that it makes to one. */
import { between, type Dice, pickOne } from '#systems/core/rules/index.ts';
import type { Card } from './deck.ts';
import { FIRE, STIR } from './moves.ts';

/** Stirs for as long as that changes anything. It is no move of the search. */
export const STIR_WELL = -5;

/** What may follow a card. A stir with nothing waiting, or a fire of a fired pot, is left out. */
const FOLLOW_UPS: readonly (readonly number[])[] = [
  [],
  [],
  [],
  [STIR_WELL],
  [STIR_WELL],
  [STIR],
  [STIR, STIR],
  [STIR, STIR, STIR],
  [FIRE],
  [FIRE],
  [FIRE, STIR_WELL],
  [STIR_WELL, FIRE],
  [FIRE, STIR, FIRE],
  [STIR_WELL, FIRE, STIR_WELL, FIRE],
];

const SINGLE_MOVES = [STIR, STIR, FIRE];

export interface Step {
  /** Its number in the deck. */
  readonly card: number;
  readonly followUp: readonly number[];
}

export type Plan = readonly Step[];

/** The changes, each as often as it stands here. */
const CHANGES = [
  'card',
  'card',
  'card',
  'step',
  'elsewhere',
  'elsewhere',
  'elsewhere',
  'followUp',
  'oneMore',
  'oneMore',
  'oneFewer',
  'swapFollowUps',
  'move',
  'move',
  'swap',
  'drop',
] as const;
/** One change in so many is followed at once by another, since some only pay in pairs. */
const ODDS_OF_ANOTHER = 4;

export class PlanChanger {
  private readonly dice: Dice;
  private readonly room: number;
  /** The numbers of each kind's copies, so that a kind is drawn no more often for being plentiful. */
  private readonly kinds: number[][] = [];

  constructor(dice: Dice, cards: readonly Card[], room: number) {
    this.dice = dice;
    this.room = room;
    for (const [number, { duplicateOf }] of cards.entries()) {
      if (duplicateOf === null) this.kinds.push([]);
      this.kinds[this.kinds.length - 1].push(number);
    }
  }

  randomPlan(): Plan {
    const plan: Step[] = [];
    while (plan.length < this.room) plan.push({ card: this.spareCard(plan), followUp: [STIR_WELL] });
    return plan;
  }

  changed(plan: Plan): Plan {
    const steps = plan.slice();
    do this.change(steps);
    while (between(this.dice, 1, ODDS_OF_ANOTHER) === 1);
    return steps;
  }

  private change(steps: Step[]): void {
    const { dice } = this;
    const place = between(dice, 0, steps.length - 1);
    const other = between(dice, 0, steps.length - 1);
    const { card, followUp } = steps[place];
    const change = pickOne(dice, CHANGES);
    if (change === 'followUp') steps[place] = { card, followUp: pickOne(dice, FOLLOW_UPS) };
    else if (change === 'oneMore') {
      const at = between(dice, 0, followUp.length);
      steps[place] = { card, followUp: followUp.toSpliced(at, 0, pickOne(dice, SINGLE_MOVES)) };
    } else if (change === 'oneFewer')
      steps[place] = { card, followUp: followUp.toSpliced(between(dice, 0, Math.max(0, followUp.length - 1)), 1) };
    else if (change === 'swapFollowUps') {
      steps[place] = { card, followUp: steps[other].followUp };
      steps[other] = { card: steps[other].card, followUp };
    } else if (change === 'move') steps.splice(other, 0, ...steps.splice(place, 1));
    else if (change === 'swap') {
      steps[place] = { card: steps[other].card, followUp };
      steps[other] = { card, followUp: steps[other].followUp };
    } else if (change === 'drop') steps.splice(place, Number(steps.length > 1));
    else {
      if (change !== 'elsewhere' || steps.length === this.room) steps.splice(place, 1);
      const step = { card: this.spareCard(steps), followUp: change === 'card' ? followUp : pickOne(dice, FOLLOW_UPS) };
      steps.splice(change === 'elsewhere' ? between(dice, 0, steps.length) : place, 0, step);
    }
  }

  /** There is always one, since the room is never more than the hand. */
  private spareCard(steps: Plan): number {
    for (;;) {
      for (const number of pickOne(this.dice, this.kinds))
        if (!steps.some(({ card }) => card === number)) return number;
    }
  }
}
