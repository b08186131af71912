/** Draws the daily puzzle: a hand in which the obvious pairs do not make the best potion. */
import type { Content } from '#components/core/content.ts';
import { type IngredientDef, isFromCellarOnly } from '#components/ingredients/rows.ts';
import type { SetPuzzle } from '#components/puzzles/shapes.ts';
import { ingredientsOf } from '#systems/brewing/rules/index.ts';
import { type Dice, pickOne, shuffled } from '#systems/core/rules/index.ts';
import { printCondition } from '#systems/effects/rules/index.ts';
import { solvePuzzle } from './solve-puzzle.ts';

const CAPACITY = 5;
const MAKERS = 3;
const HAND_SIZE = 7;
const MOST_DRAWS = 60;
const BUDGET = 60_000;
const GOOD_POTENCY = 14;

function drawHand(dice: Dice, content: Content): string[] {
  const upstairs = [...content.ingredients.values()].filter((def) => !isFromCellarOnly(content, def));
  const all = shuffled(dice, upstairs);
  const makers = all.filter((def) => def.class === 'potency').slice(0, MAKERS);
  const giverFor = ({ consumes }: IngredientDef) =>
    all.filter((def) => def.class === 'flavor' && def.produces.some((given) => consumes.includes(given))).slice(0, 1);
  const hand = new Set([...makers, ...makers.flatMap(giverFor), ...all.filter((def) => def.class !== 'potency')]);
  return [...hand].slice(0, HAND_SIZE).map((def) => def.id);
}

/** Its best potion is proved, and fills the pot. With sheets too poor for that, the last draw stands. */
export function drawDailyPuzzle(dice: Dice, content: Content): Omit<SetPuzzle, 'title'> {
  for (let draw = 1; ; draw++) {
    const hand = drawHand(dice, content);
    const type = pickOne(dice, [...content.potions.keys()]);
    const { condition, line } = pickOne(dice, [...content.wishes.values()]);
    const puzzle = {
      hand,
      type,
      line,
      order: condition ? printCondition(condition) : '',
      capacity: CAPACITY,
      charms: [],
      twist: '',
    };
    const { isProved, best } = solvePuzzle(puzzle, content, BUDGET);
    const isRich = best && best.potency >= GOOD_POTENCY && ingredientsOf(best.recipe.moves).length === CAPACITY;
    if ((isProved && isRich) || draw === MOST_DRAWS) return { ...puzzle, best: best?.potency ?? 0 };
  }
}
