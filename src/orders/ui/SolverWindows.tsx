/** Windows that compare a brew with the solver's: after a sale, and in the daily puzzle. */
import { useState } from 'preact/hooks';
import type { Recipe } from '#components/effects/mix.ts';
import { MOST_STARS } from '#components/orders/shapes.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Stars, Steps } from '#src/ui/parts/Marks.tsx';
import { Share } from '#src/ui/parts/Share.tsx';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { type DialogOf, useShell, useUi } from '#src/ui/state.ts';
import { coinsText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

function Compared({ heading, recipe, pay }: { heading: string; recipe: Recipe; pay?: number }) {
  const view = useUi().read.recipe(recipe);
  return (
    <>
      <h3>
        {t('better.heading', { heading, potency: view.counts.potency })}
        {pay !== undefined && t('better.worth', { coins: coinsText(pay) })}
      </h3>
      <Steps recipe={view} />
    </>
  );
}

export function BetterRecipeWindow({ own, rating }: DialogOf<'betterRecipe'>) {
  const { best, status, ownPay } = rating;
  return (
    <Window title={t('better.title')} class="broad" closeLabel={t('window.close')}>
      <div class="page">
        <p>{t('better.text')}</p>
        <Compared heading={t('better.yours')} recipe={own} pay={ownPay} />
        {best && (
          <Compared
            heading={status === 'best' ? t('better.best') : t('better.bestFound')}
            recipe={best.recipe}
            pay={best.pay}
          />
        )}
      </div>
    </Window>
  );
}

/** A potion of this share of the best earns all but the last star. */
const NEARLY_BEST = 0.75;

function starsFor(potency: number, best: number): number {
  if (potency >= best) return MOST_STARS;
  return potency >= best * NEARLY_BEST ? MOST_STARS - 1 : 1;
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

  if (!inHand || !ui.read.fits(inHand.serial, recipe)) {
    return (
      <Window title={t('puzzle.misfit.title')} closeLabel={t('puzzle.again')}>
        <p>{t('puzzle.misfit')}</p>
      </Window>
    );
  }
  if (!best)
    return <Window title={t(advice === undefined ? 'puzzle.tasting' : 'puzzle.good')} closeLabel={t('puzzle.again')} />;

  const stars = starsFor(potency, best.potency);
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
          <Compared heading={isProven ? t('better.best') : t('better.bestFound')} recipe={best.recipe} />
        </div>
      )}
      <Share
        label={t('puzzle.share')}
        text={`${t('title.name')} ${puzzleSeed}: ${potency}/${best.potency} ${'★'.repeat(stars)} ${link}`}
      />
    </Window>
  );
}
