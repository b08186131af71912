/** Checks effects that wait in the pot from the start. */
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { asEssence, type Essence } from '#systems/brewing/rules/index.ts';

/** `subject` names it in a complaint about its effects. */
export function essenceOf(own: Essence, subject: string, complain: (message: string) => void): IngredientDef {
  if (own.effects.some(({ trigger }) => trigger === 'add')) {
    complain(`${subject} is never added to the pot, so an "add" effect would never run.`);
  }
  if (own.effects.some(({ trigger, lasting }) => trigger === 'stir' && !lasting)) {
    complain('The first ingredient would wash this "stir" effect away. Make it lasting.');
  }
  return asEssence(own);
}
