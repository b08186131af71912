/** Windows that compare a brew with the solver's: after a sale, and in the daily puzzle. */
import { useState } from 'preact/hooks';
import type { Recipe } from '#components/effects/mix.ts';
import { MOST_STARS, type ThreeMarks } from '#components/orders/shapes.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Stars, Steps } from '#src/ui/parts/Marks.tsx';
import { Share } from '#src/ui/parts/Share.tsx';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { type DialogOf, useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';

function Compared({ heading, recipe, marks }: { heading: string; recipe: Recipe; marks: ThreeMarks }) {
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

export function PuzzleResultWindow({ recipe }: DialogOf<'puzzleResult'>) {
  const ui = useUi();
  const { puzzleSeed } = useShell();
  const { problem, inHand } = ui.view.value;
  const [isRevealed, setRevealed] = useState(false);
  const advice = useAnswer(puzzleSeed, async () => problem && (await ui.advisor().mostPotent(problem)));
  const best = advice?.best;
  const isProven = advice?.status === 'best';
  const { potency } = ui.read.recipe(recipe).counts;

  if (!inHand?.order || !ui.read.fits(inHand.serial, recipe)) {
    return (
      <Window title={t('puzzle.misfit.title')} closeLabel={t('puzzle.again')}>
        <p>{t('puzzle.misfit')}</p>
      </Window>
    );
  }
  if (!best)
    return <Window title={t(advice === undefined ? 'puzzle.tasting' : 'puzzle.good')} closeLabel={t('puzzle.again')} />;

  const { marks } = inHand.order;
  const stars = starsFor(potency, marks);
  const link = `${location.origin}${location.pathname}?daily=${encodeURIComponent(puzzleSeed)}`;
  const reveal = stars < MOST_STARS && !isRevealed && (
    <Choice onClick={() => setRevealed(true)}>{t('puzzle.reveal')}</Choice>
  );
  return (
    <Window
      title={stars === MOST_STARS && isProven ? t('puzzle.perfect') : t('puzzle.good')}
      class="broad"
      closeLabel={t('puzzle.again')}
      buttons={reveal}
    >
      <div class="tale">
        <Stars count={stars} />
        <p>{t('puzzle.score', { potency, best: best.potency, isProven })}</p>
      </div>
      {isRevealed && (
        <div class="page">
          <Compared heading={isProven ? t('better.best') : t('better.bestFound')} recipe={best.recipe} marks={marks} />
        </div>
      )}
      <Share
        label={t('puzzle.share')}
        text={`${t('title.name')} ${puzzleSeed}: ${potency}/${best.potency} ${'★'.repeat(stars)} ${link}`}
      />
    </Window>
  );
}
