/** The power budget: flags ingredients that are too strong for their rarity, or of no use at all. */
import { FLAVORS } from '#components/effects/language.ts';
import type { IngredientDef, Rarity } from '#components/ingredients/rows.ts';
import type { Fault } from '#src/content/faults.ts';
import type { Sheet } from '#src/content/read-sheet.ts';
import { placeOf } from '#src/content/references.ts';
import { parseAmounts, parseEffects } from '#systems/effects/rules/index.ts';
import { solve, type Worth } from '#systems/solver/rules/index.ts';
import { TUNING } from '#systems/tuning.ts';

/** The most potency that one ingredient may add. Three points of a flavor add 6. */
const POWER_BUDGET: Readonly<Record<Rarity, number>> = { common: 12, uncommon: 16, rare: 24 };

const STATES_PER_TRIAL = 20_000;
const COINS_PER_POTENCY = TUNING.payPerPotency.value;

const worth: Worth = (potency, spareBottles, coins) => potency * (1 + spareBottles) + coins / COINS_PER_POTENCY;

/** For each flavor, a plain pot of 12 potency: two helpings of it, and something that turns them into potency. */
function plainPots(like: IngredientDef): IngredientDef[][] {
  return FLAVORS.map((flavor) => {
    const helping = { ...like, id: ' helping', base: parseAmounts(`3 ${flavor}`), effects: [] };
    const effects = parseEffects(`add: turn all 1 ${flavor} into 2 potency`);
    return [helping, helping, { ...like, id: ' maker', base: [], effects }];
  });
}

function bestWorth(hand: readonly IngredientDef[]): number {
  return solve({ hand, order: null, capacity: hand.length, worth, budget: STATES_PER_TRIAL }).best?.worth ?? 0;
}

/** The most that it adds to any plain pot. The pots are made up, so one row's power never depends on another row. */
function powerOf(ingredient: IngredientDef): number {
  const gains = plainPots(ingredient).flatMap((pot) => {
    // Without the maker too, since a maker of its own has nothing to add beside another.
    const helpingsAlone = pot.slice(0, -1);
    return [pot, helpingsAlone].map((hand) => bestWorth([...hand, ingredient]) - bestWorth(hand));
  });
  return Math.round(Math.max(...gains));
}

export function findPowerOutliers(sheet: Sheet<IngredientDef>): Fault[] {
  return [...sheet.rows.values()].flatMap((ingredient) => {
    const message = complaintAbout(ingredient);
    const column = ingredient.effects.length > 0 ? 'effects' : 'base';
    return message === null ? [] : [{ ...placeOf(sheet, ingredient.id, column), message }];
  });
}

function complaintAbout(ingredient: IngredientDef): string | null {
  const { name, rarity, base, effects } = ingredient;
  if (base.length === 0 && effects.length === 0) return `${name} does nothing. Give it a base or an effect.`;
  const power = powerOf(ingredient);
  if (power <= POWER_BUDGET[rarity]) return null;
  return `${name} adds ${power} potency to a plain pot, over the budget of ${POWER_BUDGET[rarity]} for ${rarity} ingredients. Weaken it, or make it rarer.`;
}
