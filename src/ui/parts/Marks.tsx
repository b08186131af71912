/** Hearts, stars, and a recipe's steps. */
import { FULL_BOND, MOST_STARS } from '#components/data/orders.ts';
import { useUi } from '#src/ui/state.ts';
import type { RecipeView } from '#src/views/recipes.ts';
import type { BondView } from '#src/views/regulars.ts';

const HEARTS = '♥♥♥♥♥';
const STANDING_WORDS = { friend: 'Friend', neutral: '', cross: 'Cross' };

export function Hearts({ bond, standing }: BondView) {
  const label = `Relationship: ${bond} of ${FULL_BOND}`;
  return (
    <span class="relationship" title={label}>
      <span class="hearts" role="img" aria-label={label} style={{ '--filled': `${(bond / FULL_BOND) * 100}%` }}>
        {HEARTS}
      </span>
      {STANDING_WORDS[standing]}
    </span>
  );
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${MOST_STARS} stars`}>
      {'★'.repeat(count)}
      <i>{'☆'.repeat(MOST_STARS - count)}</i>
    </span>
  );
}

export function Steps({ recipe }: { recipe: RecipeView }) {
  const { art } = useUi();
  return (
    <ol class="steps">
      {recipe.steps.map(({ label, ingredient, times }) => (
        <li class={ingredient ? '' : 'doing'}>
          {ingredient && <img src={art.ingredient(ingredient)} alt="" />}
          {label}
          {times > 1 && ` ×${times}`}
        </li>
      ))}
    </ol>
  );
}
