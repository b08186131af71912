/** The puzzle book, chapter by chapter, and the way to the other puzzles. With a link, it opens that puzzle instead. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { MOST_STARS } from '#components/orders/shapes.ts';
import { Unreadable } from '#src/content/faults.ts';
import type { BookPuzzle } from '#src/puzzles/book.ts';
import { readPuzzle } from '#src/puzzles/link.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { type DialogOf, useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';
import { medalsFor } from '#systems/puzzles/rules/index.ts';
import { BOOK, fromBook } from './bundled-book.ts';
import { PuzzleMedal } from './Medal.tsx';

const CHAPTERS = [...new Set(BOOK.map(({ chapter }) => chapter))];

function OpenedLink({ link }: { link: string }) {
  const shell = useShell();
  const [cause, setCause] = useState('');
  useLayoutEffect(() => {
    const named = BOOK.find(({ id }) => id === link);
    try {
      shell.playPuzzle(
        named
          ? fromBook(named, shell.shipped)
          : { ...readPuzzle(link, shell.shipped), from: 'link', name: link.trim().replace(/[^a-z\d]+$/i, '') },
      );
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      setCause(error.message);
    }
  }, []);
  return cause === '' ? null : (
    <Window title={t('link.unreadable')}>
      <p>{cause}</p>
    </Window>
  );
}

function Book() {
  const ui = useUi();
  const shell = useShell();
  const bests = new Map(Object.entries(ui.options.value.puzzleBests));
  const starsOf = ({ id, best }: BookPuzzle) => starsFor(bests.get(id) ?? 0, medalsFor(best));
  const next = BOOK.find((puzzle) => starsOf(puzzle) === 0) ?? BOOK.find((puzzle) => starsOf(puzzle) < MOST_STARS);
  const [chapter, setChapter] = useState(next?.chapter ?? CHAPTERS[0]);
  const play = (puzzle: BookPuzzle) => shell.playPuzzle(fromBook(puzzle, shell.shipped));
  const buttons = (
    <>
      <Choice onClick={() => shell.playDaily()}>{t('menu.puzzle')}</Choice>
      <Choice onClick={() => shell.openTalismans()}>{t('menu.talismans')}</Choice>
      <Choice onClick={() => ui.open({ kind: 'puzzleEditor' })}>{t('editor.title')}</Choice>
      {next && (
        <Choice look="gold" onClick={() => play(next)}>
          {t('puzzle.next')}
        </Choice>
      )}
    </>
  );
  return (
    <Window title={t('puzzles.title')} class="widest puzzle-book" buttons={buttons}>
      <p>
        {t('puzzles.intro', { gold: BOOK.filter((puzzle) => starsOf(puzzle) === MOST_STARS).length, all: BOOK.length })}
      </p>
      <Tabs
        label={t('puzzles.chapters')}
        values={CHAPTERS}
        chosen={chapter}
        onChoose={setChapter}
        show={(name) => name}
      />
      <div class="puzzle-tiles">
        {BOOK.filter((puzzle) => puzzle.chapter === chapter).map((puzzle) => (
          <button key={puzzle.id} type="button" onClick={() => play(puzzle)}>
            <b>{puzzle.title}</b>
            <PuzzleMedal stars={starsOf(puzzle)} />
            <span>
              {puzzle.charms.map(({ id }) => (
                <img src={ui.art.charm(id)} alt="" />
              ))}
              {[...new Set(puzzle.hand)].map((id) => (
                <img src={ui.art.ingredient(id)} alt="" />
              ))}
            </span>
          </button>
        ))}
      </div>
    </Window>
  );
}

export const PuzzleBookWindow = ({ link }: DialogOf<'puzzles'>) => (link ? <OpenedLink link={link} /> : <Book />);
