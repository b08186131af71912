/** What a charm of a given strength does. */
import type { CharmDef, CharmPower } from '#components/charms/rows.ts';
import type { Content } from '#components/core/content.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';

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
