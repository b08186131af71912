/** The obvious solver: the real `step`, string keys, every distinct state once. A yardstick and a test oracle. */
import { EMPTY_MIX, step } from '#systems/effects/rules/step.ts';
import { tasteOf } from '#systems/effects/rules/taste.ts';
import { meets } from '#systems/effects/rules/words/conditions.ts';

function keyOf({ counts, fired, ingredients, waiting }, left) {
  const effects = waiting.map(
    ({ ingredient, effect, usesLeft, lasting }) =>
      `${ingredient.id}${ingredient.hook ?? ''}.${ingredient.effects.indexOf(effect)}.${usesLeft}.${lasting}`,
  );
  const lastTwo = ingredients.slice(-2).map(({ id }) => id);
  const hand = left.map(({ id }) => id);
  return [Object.values(counts), fired, lastTwo, effects, hand].join('|');
}

/** Gives null when it passes `budget` states. */
export function plainSearch({ hand, order, capacity, start = EMPTY_MIX }, budget = Infinity) {
  const seen = new Set();
  const stack = [{ mix: start, left: hand.toSorted((a, b) => a.id.localeCompare(b.id)) }];
  let potency = null;

  function tryAction(from, action, left) {
    const { refused, mix } = step(from, action, capacity);
    if (refused !== null) return;
    const key = keyOf(mix, left);
    if (seen.has(key)) return;
    seen.add(key);
    stack.push({ mix, left });
  }

  while (stack.length > 0) {
    if (seen.size > budget) return null;
    const { mix, left } = stack.pop();
    const brewed = step(mix, { kind: 'brew' });
    if (brewed.refused === null && (order === null || meets(tasteOf(brewed.mix), order))) {
      potency = Math.max(potency ?? 0, brewed.mix.counts.potency);
    }
    tryAction(mix, { kind: 'stir' }, left);
    tryAction(mix, { kind: 'fire' }, left);
    if (mix.ingredients.length >= capacity) continue;
    for (const [index, ingredient] of left.entries()) {
      if (ingredient !== left[index - 1]) tryAction(mix, { kind: 'add', ingredient }, left.toSpliced(index, 1));
    }
  }
  return { potency, visited: seen.size };
}
