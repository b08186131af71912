/** Chooses the automatic tier by how long frames take. It only ever steps down, but for one step back, so it cannot flap. */
import type { Quality } from '#components/core/stage.ts';

const LOWER: Partial<Record<Quality, Quality>> = { high: 'medium', medium: 'low' };
/** Under 40 frames a second. */
const SLOW_MILLISECONDS = 25;
/** The median of so long a spell ignores a hitch, such as a shader that is compiled. */
const SPELL = { milliseconds: 2000, frames: 10 };
const SLOW_SPELLS = 2;
/** A tier must take at most this share of the time to be worth its looks. */
const WORTHWHILE = 0.85;

export class Governor {
  quality: Quality;
  private spell: number[] = [];
  private slowSpells = 0;
  private isSettled: boolean;
  /** The best-looking tier that no lower one has clearly beaten, since frames began to be slow. */
  private best: { quality: Quality; milliseconds: number } | null = null;

  constructor(first: Quality) {
    this.quality = first;
    this.isSettled = !LOWER[first];
  }

  /** Takes the time from one drawn frame to the next. */
  note(milliseconds: number): void {
    if (this.isSettled) return;
    const { spell } = this;
    spell.push(milliseconds);
    if (spell.length < SPELL.frames || spell.reduce((sum, time) => sum + time) < SPELL.milliseconds) return;
    this.spell = [];
    this.judge(spell.sort((first, second) => first - second)[spell.length >> 1]);
  }

  private judge(milliseconds: number): void {
    this.slowSpells = milliseconds > SLOW_MILLISECONDS ? this.slowSpells + 1 : 0;
    if (this.slowSpells === 0) this.best = null;
    if (this.slowSpells < SLOW_SPELLS) return;
    this.slowSpells = 0;
    const { quality } = this;
    if (!this.best || milliseconds <= this.best.milliseconds * WORTHWHILE) this.best = { quality, milliseconds };
    // If no tier helps, something else sets the pace, such as a screen that saves power at 30 frames a second.
    this.quality = LOWER[quality] ?? this.best.quality;
    this.isSettled = !LOWER[quality];
  }
}
