/** Makes a puzzle: the shelves on one side, and on the other the draft, the solver's best and its link. */
import { useState } from 'preact/hooks';
import { STRONGEST } from '#components/desk/shapes.ts';
import type { Content } from '#components/core/content.ts';
import type { SetPuzzle } from '#components/puzzles/shapes.ts';
import { Unreadable } from '#src/content/faults.ts';
import { spellPuzzle } from '#src/puzzles/link.ts';
import { PUZZLE_PARAMETER } from '#src/puzzles/shown.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Words } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { linkTo, Share } from '#src/ui/parts/Share.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { describeCondition, EffectSyntaxError } from '#systems/effects/rules/index.ts';
import { orderOf } from '#systems/puzzles/rules/index.ts';
import { type PickerProps, PICKERS } from './Pickers.tsx';

const PAGES = Object.keys(PICKERS) as (keyof typeof PICKERS)[];
const FIRST_CAPACITY = 4;
/** A search takes up to seconds, so none starts while the draft is still being changed. */
const SETTLING_MILLISECONDS = 400;

/** Without what other sheets had when it was begun. */
function draftIn({ ingredients, charms, twists, potions }: Content, kept: SetPuzzle | null): SetPuzzle {
  const draft = kept ?? {
    title: t('editor.untitled'),
    line: '',
    hand: [],
    charms: [],
    twist: '',
    type: '',
    order: '',
    capacity: FIRST_CAPACITY,
    best: 0,
  };
  return {
    ...draft,
    hand: draft.hand.filter((id) => ingredients.has(id)),
    charms: draft.charms.filter(({ id }) => charms.has(id)),
    twist: twists.has(draft.twist) ? draft.twist : '',
    type: potions.has(draft.type) ? draft.type : [...potions.keys()][0],
  };
}

/** The value, or the reason why there is none. */
function attempt<Value>(work: () => Value): { value: Value | null; cause: string } {
  try {
    return { value: work(), cause: '' };
  } catch (error) {
    if (error instanceof Unreadable || error instanceof EffectSyntaxError) return { value: null, cause: error.message };
    throw error;
  }
}

function Draft({ draft, content, change }: PickerProps) {
  const { art } = useUi();
  const { hand, charms, twist, type, capacity } = draft;
  const order = attempt(() => orderOf(draft)).value;
  return (
    <>
      <h3>{draft.title}</h3>
      <p>
        {t('editor.summary', { type: content.potions.get(type)?.name ?? '', capacity })}{' '}
        {content.twists.get(twist)?.name} {order && <Words phrase={describeCondition(order)} />}
      </p>
      <div class="editor-picked" data-focus-group>
        {hand.map((id, index) => {
          const label = t('editor.takeOut', { name: content.ingredients.get(id)?.name ?? id });
          return (
            <button
              type="button"
              aria-label={label}
              title={label}
              onClick={() => change({ hand: hand.toSpliced(index, 1) })}
            >
              <img src={art.ingredient(id)} alt="" />
            </button>
          );
        })}
      </div>
      <div class="editor-picked">
        {charms.map(({ id, strength }, hook) => {
          const label = t('editor.strengthen', { name: content.charms.get(id)?.name ?? id, strength });
          const stronger = charms.with(hook, { id, strength: (strength % STRONGEST) + 1 });
          return (
            <button
              key={id}
              type="button"
              data-repeats
              aria-label={label}
              title={label}
              onClick={() => change({ charms: stronger })}
            >
              <img src={art.charm(id)} alt="" />
              <b>{strength}</b>
            </button>
          );
        })}
      </div>
    </>
  );
}

function useSolved(draft: SetPuzzle, content: Content): { best: number; status: string } {
  const ui = useUi();
  const keyOf = (puzzle: SetPuzzle | null) => JSON.stringify({ ...puzzle, title: '', line: '' });
  const obstacle = draft.hand.length === 0 ? t('editor.empty') : attempt(() => orderOf(draft)).cause;
  const solution = useAnswer(keyOf(draft), async () => {
    await new Promise((settled) => setTimeout(settled, SETTLING_MILLISECONDS));
    return obstacle || keyOf(draftIn(content, ui.puzzleDraft.peek())) !== keyOf(draft)
      ? null
      : ui.advisor().solvePuzzle(draft, content);
  });
  const best = obstacle ? 0 : (solution?.best?.potency ?? 0);
  if (obstacle || !solution) return { best, status: obstacle || t('puzzle.tasting') };
  const { isProved } = solution;
  return { best, status: best > 0 ? t('editor.best', { best, isProved }) : t('editor.none', { isProved }) };
}

export function PuzzleEditorWindow() {
  const ui = useUi();
  const shell = useShell();
  const content = shell.inPlay;
  const draft = draftIn(content, ui.puzzleDraft.value);
  const [page, setPage] = useState(PAGES[0]);
  const Picker = PICKERS[page];
  const props = {
    draft,
    content,
    change: (fields: Partial<SetPuzzle>) => (ui.puzzleDraft.value = { ...draft, ...fields }),
  };
  const { best, status } = useSolved(draft, content);
  const puzzle = { ...draft, best };
  const { value: link, cause } = attempt(() => (best > 0 ? spellPuzzle(puzzle, content) : null));
  const trying = link && (
    <Choice look="gold" onClick={() => shell.playPuzzle({ puzzle, content, from: 'editor', name: link })}>
      {t('editor.try')}
    </Choice>
  );
  return (
    <Window title={t('editor.title')} class="widest editor" note={cause || status} buttons={trying || <></>}>
      <div class="editor-pages">
        <section>
          <Tabs
            label={t('editor.title')}
            values={PAGES}
            chosen={page}
            onChoose={setPage}
            show={(name) => t(`editor.page.${name}`)}
          />
          <Scroller key={page} class="page">
            <Picker {...props} />
          </Scroller>
        </section>
        <section class="editor-draft" aria-label={t('editor.draft')}>
          <Draft {...props} />
          {link && <Share label={t('editor.link')} text={linkTo(PUZZLE_PARAMETER, link)} />}
        </section>
      </div>
    </Window>
  );
}
