/** A puzzle's potion against the best that there is, with its medal and a link that spells the puzzle out. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { MOST_STARS } from '#components/orders/shapes.ts';
import { Compared } from '#src/orders/ui/SolverWindows.tsx';
import { spellPuzzle } from '#src/puzzles/link.ts';
import { PUZZLE_PARAMETER, type ShownPuzzle } from '#src/puzzles/shown.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { linkTo, Share } from '#src/ui/parts/Share.tsx';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { type DialogOf, useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';
import { medalsFor } from '#systems/puzzles/rules/index.ts';
import { BOOK, fromBook } from './bundled-book.ts';
import { PuzzleMedal } from './Medal.tsx';

function Result({ shown: { puzzle, content, from, name }, potency }: { shown: ShownPuzzle; potency: number }) {
  const ui = useUi();
  const shell = useShell();
  const [isRevealed, setRevealed] = useState(false);
  const solution = useAnswer(name, () => ui.advisor().solvePuzzle(puzzle));
  const link = useMemo(() => (from === 'daily' || from === 'book' ? spellPuzzle(puzzle, content) : name), [name]);
  const place = from === 'book' ? BOOK.findIndex(({ id }) => id === name) : -1;
  const next = place < 0 ? undefined : BOOK.at(place + 1);
  useEffect(() => {
    if (from === 'book') ui.noteProgress({ puzzleBests: { [name]: potency } });
  }, []);

  const best = Math.max(potency, solution?.best?.potency ?? puzzle.best);
  const isProven = solution?.isProved ?? from === 'book';
  const marks = medalsFor(best);
  const stars = starsFor(potency, marks);
  const isGold = stars === MOST_STARS;
  const buttons = (
    <>
      {!isGold && !isRevealed && solution?.best && (
        <Choice onClick={() => setRevealed(true)}>{t('puzzle.reveal')}</Choice>
      )}
      {from === 'editor' ? (
        <Choice onClick={() => ui.open({ kind: 'puzzleEditor' })}>{t('editor.back')}</Choice>
      ) : (
        <Choice onClick={() => ui.open({ kind: 'puzzles' })}>{t('puzzles.title')}</Choice>
      )}
      {next && (
        <Choice look={isGold ? 'gold' : 'teal'} onClick={() => shell.playPuzzle(fromBook(next, content))}>
          {t('puzzle.next')}
        </Choice>
      )}
    </>
  );
  return (
    <Window
      title={isGold && isProven ? t('puzzle.perfect') : t('puzzle.good')}
      class="broad"
      closeLabel={t('puzzle.again')}
      buttons={buttons}
    >
      <div class="tale">
        <PuzzleMedal stars={stars} />
        <p>{t('puzzle.score', { potency, best, isProven })}</p>
        {place >= 0 && (isGold || isRevealed) && <q>{BOOK[place].idea}</q>}
      </div>
      {isRevealed && solution?.best && (
        <div class="page">
          <Compared
            heading={isProven ? t('better.best') : t('better.bestFound')}
            recipe={solution.best.recipe}
            marks={marks}
          />
        </div>
      )}
      <Share
        label={t('puzzle.share')}
        text={`${t('title.name')} ${puzzle.title}: ${potency}/${best} ${'★'.repeat(stars)} ${linkTo(PUZZLE_PARAMETER, link)}`}
      />
    </Window>
  );
}

export function PuzzleResultWindow({ recipe }: DialogOf<'puzzleResult'>) {
  const ui = useUi();
  const { puzzle } = useShell();
  const { inHand } = ui.view.value;
  if (puzzle && inHand && ui.read.fits(inHand.serial, recipe))
    return <Result shown={puzzle} potency={ui.read.recipe(recipe).counts.potency} />;
  return (
    <Window title={t('puzzle.misfit.title')} closeLabel={t('puzzle.again')}>
      <p>{t('puzzle.misfit')}</p>
    </Window>
  );
}
