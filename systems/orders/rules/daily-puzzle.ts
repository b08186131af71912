/** Draws the daily puzzle: a hand in which the obvious pairs do not make the best potion. */
import type { Content } from '#components/core/content.ts';
import { type IngredientDef, isFromCellarOnly } from '#components/ingredients/rows.ts';
import type { DailyPuzzle } from '#components/orders/shapes.ts';
import { ingredientsOf } from '#systems/brewing/rules/index.ts';
import { type Dice, pickOne, shuffled } from '#systems/core/rules/index.ts';
import { mostPotent } from './advice.ts';
import { UNPAID } from './pay.ts';

const CAPACITY = 5;
const MAKERS = 3;
const HAND_SIZE = 7;
const MOST_DRAWS = 60;
const BUDGET = 60_000;
const GOOD_POTENCY = 14;
/** Shares of the best, so that anyone can finish and few are perfect. */
const MARK_SHARES = { first: 0.4, second: 0.75 };

function drawHand(dice: Dice, content: Content): string[] {
  const upstairs = [...content.ingredients.values()].filter((def) => !isFromCellarOnly(content, def));
  const all = shuffled(dice, upstairs);
  const makers = all.filter((def) => def.class === 'potency').slice(0, MAKERS);
  const giverFor = ({ consumes }: IngredientDef) =>
    all.filter((def) => def.class === 'flavor' && def.produces.some((given) => consumes.includes(given))).slice(0, 1);
  const hand = new Set([...makers, ...makers.flatMap(giverFor), ...all.filter((def) => def.class !== 'potency')]);
  return [...hand].slice(0, HAND_SIZE).map((def) => def.id);
}

/** Its best potion is proven, and fills the pot. With sheets too poor for that, the last draw stands. */
export function drawDailyPuzzle(dice: Dice, content: Content): DailyPuzzle {
  for (let draw = 1; ; draw++) {
    const hand = drawHand(dice, content);
    const type = pickOne(dice, [...content.potions.keys()]);
    const wish = pickOne(dice, [...content.wishes.values()]);
    const problem = { type, hand, capacity: CAPACITY, potency: 0, condition: wish.condition, pay: UNPAID };
    const { status, best } = mostPotent(problem, content, BUDGET);

    const isRich = best && best.potency >= GOOD_POTENCY && ingredientsOf(best.recipe.moves).length === CAPACITY;
    if ((status === 'best' && isRich) || draw === MOST_DRAWS) {
      const most = best?.potency ?? 0;
      return {
        customer: pickOne(dice, [...content.customers.keys()]),
        type,
        hand,
        capacity: CAPACITY,
        wishes: [wish.id],
        marks: [Math.ceil(most * MARK_SHARES.first), Math.ceil(most * MARK_SHARES.second), most],
      };
    }
  }
}
