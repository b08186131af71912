/** Windows that compare a brew with the solver's: after a sale, and in the daily puzzle. */
import { useState } from 'preact/hooks';
import type { Recipe } from '#components/data/mix.ts';
import { MOST_STARS } from '#components/data/orders.ts';
import { Stars, Steps } from '#src/ui/parts/Marks.tsx';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { type DialogOf, useShell, useUi } from '#src/ui/state.ts';
import { counted } from '#src/ui/words.ts';
import { Choice, Window } from './Window.tsx';

function Compared({ heading, recipe, pay }: { heading: string; recipe: Recipe; pay?: number }) {
  const view = useUi().read.recipe(recipe);
  return (
    <>
      <h3>
        {heading}: potency {view.counts.potency}
        {pay !== undefined && `, worth ${counted(pay, 'coin')}`}
      </h3>
      <Steps recipe={view} />
    </>
  );
}

export function BetterRecipeWindow({ own, rating }: DialogOf<'betterRecipe'>) {
  const { best, status, ownPay } = rating;
  return (
    <Window title="A better recipe" class="broad" closeLabel="Close">
      <div class="page">
        <p>From the same shelf, with no more ingredients, and sparing what your other orders need.</p>
        <Compared heading="Yours" recipe={own} pay={ownPay} />
        {best && (
          <Compared heading={status === 'best' ? 'The best' : 'Best found'} recipe={best.recipe} pay={best.pay} />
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

function Share({ text }: { text: string }) {
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(true);
  }
  return (
    <div class="share">
      <input
        readOnly
        aria-label="Your result, with a link"
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      {/* Where the clipboard is refused, the text can still be copied by hand. */}
      <Choice look="teal" onClick={() => void copy().catch(() => null)}>
        {isCopied ? 'Copied ✓' : 'Copy'}
      </Choice>
    </div>
  );
}

export function PuzzleResultWindow({ recipe }: DialogOf<'puzzleResult'>) {
  const ui = useUi();
  const { puzzleSeed } = useShell();
  const { problem, inHand } = ui.view.value;
  const [isRevealed, setRevealed] = useState(false);
  const best = useAnswer(puzzleSeed, async () => problem && (await ui.advisor().mostPotent(problem)).best);
  const { potency } = ui.read.recipe(recipe).counts;

  if (!inHand || !ui.read.fits(inHand.serial, recipe)) {
    return (
      <Window title="Not quite" closeLabel="Try again">
        <p>That potion does not fit the order. Your hand is whole again.</p>
      </Window>
    );
  }
  if (!best) return <Window title="Tasting…" closeLabel="Try again" />;

  const stars = starsFor(potency, best.potency);
  const link = `${location.origin}${location.pathname}?daily=${encodeURIComponent(puzzleSeed)}`;
  const reveal = stars < MOST_STARS && !isRevealed && <Choice onClick={() => setRevealed(true)}>Show the best</Choice>;
  return (
    <Window
      title={stars === MOST_STARS ? 'Perfect!' : 'Well brewed'}
      class="broad"
      closeLabel="Try again"
      buttons={reveal}
    >
      <div class="tale">
        <Stars count={stars} />
        <p>
          Potency {potency}, where the best possible is {best.potency}.
        </p>
      </div>
      {isRevealed && (
        <div class="page">
          <Compared heading="The best" recipe={best.recipe} />
        </div>
      )}
      <Share text={`Emberwick ${puzzleSeed}: ${potency}/${best.potency} ${'★'.repeat(stars)} ${link}`} />
    </Window>
  );
}
