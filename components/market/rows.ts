/** The rows of market week's sheets. Each changes the rules by tunables alone, so the week has no rule of its own twice. */

export type Overrides = Readonly<Record<string, number>>;

/** What a week starts with. */
export interface KitDef {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** It opens once the highest steps won with each kit add up to this. */
  readonly wins: number;
  /** Ids, with an ingredient's once for each copy. */
  readonly charms: readonly string[];
  readonly ingredients: readonly string[];
  readonly coins: number;
  readonly tuning: Overrides;
}

/** A step of difficulty. It adds its rule to those of the rows above it. */
export interface StepDef {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly tuning: Overrides;
}

/** All that tells one week from another. Steps count from 1. */
export interface WeekChoice {
  readonly seed: string;
  readonly kit: string;
  readonly step: number;
}
