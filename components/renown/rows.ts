/** The rows of the rank and ending sheets. */
import type { Rarity } from '#components/ingredients/rows.ts';

export interface RankDef {
  readonly id: string;
  readonly name: string;
  /** The renown at which it is reached. */
  readonly renown: number;
  /** The second and third marks of an order with no conditions. */
  readonly second: number;
  readonly third: number;
  /** Multiplies the renown that stars earn. */
  readonly fame: number;
  /** Percent of an order's base price that its customers pay. */
  readonly pay: number;
  /** The rarest that the supplier sells. */
  readonly goods: Rarity;
  /** Percent of their usual chance that anything but common goods have of being packed in a crate. */
  readonly finery: number;
  /** It opens a hook on the cauldron, which opens on this day in any case. null for a rank with no hook. */
  readonly hookDay: number | null;
  readonly text: string;
}

/** The month's ending is the grandest whose every least is met. */
export interface EndingDef {
  readonly id: string;
  readonly title: string;
  readonly grandeur: number;
  readonly rank: number;
  readonly wins: number;
  readonly friends: number;
  readonly text: string;
}
