/** Hearts, stars, and a recipe's steps. */
import { FULL_BOND, MOST_STARS } from '#components/orders/shapes.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { RecipeView } from '#src/brewing/view/recipes.ts';
import type { BondView } from '#src/regulars/view/regulars.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Pip } from './Glyphs.tsx';

const HEARTS = 5;

export function Hearts({ bond, standing }: BondView) {
  const label = t('bond.label', { bond, full: FULL_BOND });
  const hearts = Array.from({ length: HEARTS }, () => <Pip stuff="sweet" />);
  return (
    <span class="relationship" title={label}>
      <span class="hearts" role="img" aria-label={label}>
        {hearts}
        <i style={{ '--filled': `${(bond / FULL_BOND) * FULL_PERCENT}%` }}>{hearts}</i>
      </span>
      {standing !== 'neutral' && t(`standing.${standing}`)}
    </span>
  );
}

export const starsText = (count: number): string => t('sale.stars', { count, most: MOST_STARS });

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={starsText(count)}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <i class={index < count ? 'earned' : ''}>
          <Pip stuff="potency" />
        </i>
      ))}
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
