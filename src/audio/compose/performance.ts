/** Music without end: one new piece after another, each in the mood of the moment. */
import type { Dice } from '#systems/core/rules/index.ts';
import { type MoodName, MOODS } from './moods.ts';
import { type Bar, composePiece } from './piece.ts';

/** A phrase ends on one long note, and the bars around the tune have none. */
const isRestingPlace = ({ tune }: Bar) => tune.length <= 1;

export class Performance {
  private readonly dice: Dice;
  private mood: MoodName | null = null;
  private bars: Bar[] = [];
  private isResting = true;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  nextBar(mood: MoodName): Bar {
    // A piece whose time of day has passed still finishes its phrase.
    const givesWay = mood !== this.mood && this.isResting;
    if (givesWay || this.bars.length === 0) {
      this.mood = mood;
      this.bars = composePiece(this.dice, MOODS[mood]);
    }
    const [bar] = this.bars.splice(0, 1);
    this.isResting = isRestingPlace(bar);
    return bar;
  }
}
