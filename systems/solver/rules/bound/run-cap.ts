/** How often an effect's own trigger and condition leave it room to run. */
import type { Condition, Effect } from '#components/effects/language.ts';
import { compare } from '#systems/effects/rules/index.ts';
import { ENDLESS } from './flows.ts';

/** For an effect that is there from when the pot holds `ingredients`, by its trigger and condition alone. */
export function runCapOf(effect: Effect, ingredients: number, capacity: number, staysFired: boolean): number {
  const { trigger, early, condition } = effect;
  // A cauldron effect runs once for each later ingredient: just before it joins, or just after.
  const least = trigger === 'cauldron' && !early ? ingredients + 1 : ingredients;
  const most = trigger === 'cauldron' && early ? capacity - 1 : capacity;
  let runs = 0;
  for (let count = least; count <= most; count++) {
    if (condition === null || mayBe(true, condition, count, staysFired)) runs++;
  }
  if (trigger === 'cauldron' || runs === 0) return runs;
  return trigger === 'add' ? 1 : ENDLESS;
}

/** False only if the number of ingredients, or a fired mark that nothing can clear, rules the outcome out. */
function mayBe(outcome: boolean, condition: Condition, ingredients: number, staysFired: boolean): boolean {
  switch (condition.kind) {
    case 'not':
      return mayBe(!outcome, condition.part, ingredients, staysFired);
    case 'fired':
      return outcome || !staysFired;
    case 'compare': {
      const { left, comparison, right } = condition;
      return left !== 'ingredients' || typeof right !== 'number' || compare(ingredients, comparison, right) === outcome;
    }
    // These may come out either way, and so may a condition that is not listed.
    case 'and':
    case 'or':
    case 'dominantIs':
    case 'lastIs':
    case 'matched':
    case 'tied':
    default:
      return true;
  }
}
