/** Compares a brew with the solver's, after a sale. */
import type { Recipe } from '#components/effects/mix.ts';
import { type ThreeMarks } from '#components/orders/shapes.ts';
import { Window } from '#src/ui/menus/Window.tsx';
import { Stars, Steps } from '#src/ui/parts/Marks.tsx';
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';

export function Compared({ heading, recipe, marks }: { heading: string; recipe: Recipe; marks: ThreeMarks }) {
  const view = useUi().read.recipe(recipe);
  const { potency } = view.counts;
  return (
    <>
      <h3 class="compared">
        {t('better.heading', { heading, potency })}
        <Stars count={starsFor(potency, marks)} />
      </h3>
      <Steps recipe={view} />
    </>
  );
}

export function BetterRecipeWindow({ own, advice: { best, status } }: DialogOf<'betterRecipe'>) {
  const { marks } = own.problem.pay;
  const heading = status === 'best' ? t('better.best') : t('better.bestFound');
  return (
    <Window title={t('better.title')} class="broad" closeLabel={t('window.close')}>
      <div class="page">
        <p>{t('better.text')}</p>
        <Compared heading={t('better.yours')} recipe={own.recipe} marks={marks} />
        {best && <Compared heading={heading} recipe={best.recipe} marks={marks} />}
      </div>
    </Window>
  );
}
