/** A morning at the hearth as plain data: what is given, what can be chosen, and what a choice is worth. */
import type { RemedyEffect, Socket, TowerEnergy, TowerFlow } from '#components/hearth/shapes.ts';
import { flowThrough, withRemedy } from './energy.ts';

export interface GivenTower extends TowerEnergy {
  readonly isRooted: boolean;
  /** Of having it powered. */
  readonly worth: number;
  /** For a tower that pays off in steps: its worth, shared out by the most that it may be short for each. */
  readonly stages?: readonly { readonly short: number; readonly worth: number }[];
}

interface GivenCard extends RemedyEffect {
  readonly cost: number;
}

export interface Morning {
  readonly towers: readonly GivenTower[];
  readonly cards: readonly GivenCard[];
  readonly threads: number;
  readonly reach: number;
  readonly moments: number;
}

/** Towers are named by their place in the morning's list. */
export interface Layout {
  /** For each tower. */
  readonly sockets: readonly Socket[];
  readonly next: readonly (number | null)[];
  /** For each card, the tower on which it is played. */
  readonly playedOn: readonly (number | null)[];
}

export function energiesIn({ towers, cards }: Morning, { playedOn }: Layout): TowerEnergy[] {
  const energies: TowerEnergy[] = [...towers];
  for (const [card, tower] of playedOn.entries()) {
    if (tower !== null) energies[tower] = withRemedy(energies[tower], cards[card]);
  }
  return energies;
}

export function flowsIn(morning: Morning, layout: Layout): TowerFlow[] {
  const linked = energiesIn(morning, layout).map(({ own, cost, accepts }, tower) => ({
    own,
    cost,
    accepts,
    next: layout.next[tower],
  }));
  const flows = flowThrough(linked);
  if (!flows) throw new Error('The towers are linked in a ring.');
  return flows;
}

export function worthAt({ worth, stages }: GivenTower, short: number): number {
  if (short === 0) return worth;
  return stages?.reduce((sum, stage) => sum + (short <= stage.short ? stage.worth : 0), 0) ?? 0;
}

export function worthOf(morning: Morning, layout: Layout): number {
  return flowsIn(morning, layout).reduce((sum, { short }, tower) => sum + worthAt(morning.towers[tower], short), 0);
}

export const countChosen = (choices: readonly (number | null)[]): number => choices.filter((to) => to !== null).length;

export function momentsSpent({ cards }: Morning, { playedOn }: Layout): number {
  return cards.reduce((sum, { cost }, card) => sum + (playedOn[card] === null ? 0 : cost), 0);
}
