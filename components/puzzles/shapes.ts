/** A fixed hand and one order, to be brewed as strong as it can be: the daily puzzle, one of the book's, or a player's own. */

/** They bound what a link can ask of the page and the solver. */
export const PUZZLE_LIMITS = {
  cards: 14,
  capacity: 8,
  charms: 5,
  title: 60,
  line: 200,
  order: 200,
  states: 400_000,
} as const;

export interface SetPuzzle {
  readonly title: string;
  /** What the customer says. */
  readonly line: string;
  /** Ids. The twist may be empty. */
  readonly hand: readonly string[];
  readonly charms: readonly { readonly id: string; readonly strength: number }[];
  readonly twist: string;
  readonly type: string;
  /** A condition in the effect language, or empty. */
  readonly order: string;
  /** With whatever the charms add or take. */
  readonly capacity: number;
  /** The most potency that the solver found, with no charm moved or muted. */
  readonly best: number;
}
