/** The rows of the sheets of twists and briefs. */
import type { Condition } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';

/** A rule that holds for every potion of one contest. */
export interface TwistDef {
  readonly id: string;
  readonly name: string;
  /** The festivals that can draw it, from 1 to 4. */
  readonly weeks: readonly number[];
  /** Percent of their usual scores that the other entrants reach under it. */
  readonly rival: number;
  /** Like a potion type's, its effects wait in the pot from the start. */
  readonly essence: IngredientDef;
  readonly text: string;
}

/** What the judge asks for in one of a contest's opening rounds. The last round is the festival's row among the stories. */
export interface BriefDef {
  readonly id: string;
  /** The festival that can draw it, from 1 to 4. */
  readonly week: number;
  readonly title: string;
  readonly type: string;
  readonly condition: Condition | null;
  /** Percent of their usual scores that the other entrants reach with it. */
  readonly rival: number;
  readonly line: string;
}
