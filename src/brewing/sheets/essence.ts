/** What stands for a potion type or a charm in the pot: effects that wait from the start. */
import type { IngredientDef } from '#components/ingredients/rows.ts';

/** An essence is never sold, drawn or added, so these say nothing. */
const BASICS = {
  source: 'liquid',
  class: 'utility',
  base: [],
  produces: [],
  consumes: [],
  weight: 0,
  rarity: 'common',
  keeps: null,
} as const satisfies Partial<IngredientDef>;

/** `subject` names it in a complaint about its effects. */
export function essenceOf(
  own: Omit<IngredientDef, keyof typeof BASICS>,
  subject: string,
  complain: (message: string) => void,
): IngredientDef {
  if (own.effects.some(({ trigger }) => trigger === 'add')) {
    complain(`${subject} is never added to the pot, so an "add" effect would never run.`);
  }
  if (own.effects.some(({ trigger, lasting }) => trigger === 'stir' && !lasting)) {
    complain('The first ingredient would wash this "stir" effect away. Make it lasting.');
  }
  return { ...BASICS, ...own };
}
