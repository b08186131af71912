/** What a finished figure is worth, and what a charm of a given strength does. */
import type { CharmDef, Content, IngredientDef } from '#components/core/content.ts';
import { type CharmPower, type Figure, PAR_BONUS } from '#components/desk/shapes.ts';
import { hasRedDot } from '#systems/desk/rules/board.ts';

export interface Challenge {
  readonly figure: Figure;
  readonly difficulty: number;
  readonly par: number;
}

/** Without red dots every solution is at par, so only they can earn the bonus. */
export function strengthOf({ figure, difficulty, par }: Challenge, linesDrawn: number): number {
  return difficulty + (hasRedDot(figure) && linesDrawn <= par ? PAR_BONUS : 0);
}

/** Puts a number in place of each N that stands alone. */
export const withAmount = (template: string, amount: number): string => template.replace(/\bN\b/g, String(amount));

export const amountAt = ({ amounts }: CharmDef, strength: number): number => amounts[strength - 1];

/** What these charms put in the pot. One that the sheets have dropped, or moved to the room, puts nothing. */
export function essencesOf(charms: readonly CharmPower[], content: Content): IngredientDef[] {
  return charms.flatMap(({ id, strength }) => {
    const def = content.charms.get(id);
    return def?.place === 'cauldron' ? [def.essences[strength - 1]] : [];
  });
}
