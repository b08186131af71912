/**
 * Counts what an effect makes of a particular card as part of that card's value, so that it is only counted for the
 * cards that a recipe has. Such an effect is a greeter: it gives for each card of some sources, or echoes a card once.
 */
import type { DeckProfile, Profile } from './profile.ts';
import type { Member } from './runs.ts';

export class Greetings {
  private readonly echoers: readonly Member[];
  private readonly baseValues: readonly number[];
  /** By effect: what each echo counts for in any case. A base that is worth more adds the rest, so any figure is sound. */
  private readonly echoFloors: number[];

  constructor(
    { deck, byEffect }: DeckProfile,
    greeters: readonly Member[],
    baseValues: readonly number[],
    room: number,
  ) {
    this.echoers = greeters.filter(({ profile }) => profile.echoesCardsOnce);
    this.baseValues = baseValues;
    this.echoFloors = Array<number>(byEffect.length).fill(Math.max(...baseValues));
    if (this.echoers.length === 0) return;
    const ranked = deck.cards.map(({ base }) => baseValues[base]).sort((a, b) => b - a);
    for (const { profile, limit } of this.echoers) {
      // The tightest floor is the base that is just too poor to be echoed. Recipes draw on the better half of the hand.
      const rank = Math.round((limit / room) * (ranked.length / 2));
      this.echoFloors[profile.id] = ranked[rank] ?? 0;
    }
  }

  echoesOfRun({ id, deeds }: Profile): number {
    return deeds.echo * this.echoFloors[id];
  }

  /** What the greeters' echoes of a base add to their floors. */
  echoesOfBase(base: number): number {
    let value = 0;
    for (const { profile } of this.echoers) {
      value += profile.deeds.echo * Math.max(0, this.baseValues[base] - this.echoFloors[profile.id]);
    }
    return value;
  }
}
