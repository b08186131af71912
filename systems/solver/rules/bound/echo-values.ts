/**
 * Counts what an effect makes of a particular card as part of that card's value, so that it is only counted for the
 * cards that a recipe has. This is for effects that echo each card at most once.
 */
import type { DeckProfile, Profile } from './profile.ts';
import type { ActiveEffect } from './runs.ts';

export class EchoValues {
  private readonly echoers: readonly ActiveEffect[];
  private readonly baseValues: readonly number[];
  /** By effect: what each echo counts for in any case. A base that is worth more adds the rest, so any figure is sound. */
  private readonly echoFloors: number[];

  constructor(
    { deck, byEffect }: DeckProfile,
    perCardEffects: readonly ActiveEffect[],
    baseValues: readonly number[],
    room: number,
  ) {
    this.echoers = perCardEffects.filter(({ profile }) => profile.echoesCardsOnce);
    this.baseValues = baseValues;
    this.echoFloors = Array<number>(byEffect.length).fill(Math.max(...baseValues));
    if (this.echoers.length === 0) return;
    const ranked = deck.cards.map(({ base }) => baseValues[base]).sort((a, b) => b - a);
    for (const { profile, cap } of this.echoers) {
      // The tightest floor is the base that is just too poor to be echoed. Recipes draw on the better half of the hand.
      const rank = Math.round((cap / room) * (ranked.length / 2));
      this.echoFloors[profile.id] = ranked[rank] ?? 0;
    }
  }

  echoesOfRun({ id, sideEffects }: Profile): number {
    return sideEffects.echo * this.echoFloors[id];
  }

  /** What the echoes of a base add to their floors. */
  echoesOfBase(base: number): number {
    let value = 0;
    for (const { profile } of this.echoers) {
      value += profile.sideEffects.echo * Math.max(0, this.baseValues[base] - this.echoFloors[profile.id]);
    }
    return value;
  }
}
