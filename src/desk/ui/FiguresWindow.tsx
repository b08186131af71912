/** Choosing what to draw: a level, or an endless figure. Also the link to the figure on the tablet. */
import { useEffect } from 'preact/hooks';
import type { ChapterView, LevelView } from '#src/desk/view/desk.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Share } from '#src/ui/parts/Share.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { FigurePicture } from './FigurePicture.tsx';
import { useDesk } from './use-desk.ts';

export function drawAnother(ui: Ui, difficulty: number): void {
  ui.send({ type: 'chooseGenerated', difficulty, seed: String(Math.random()) });
}

function standingOf({ isLocked, isAtPar, best, par }: LevelView): string {
  if (isLocked) return t('figures.locked', { par });
  if (best === null) return t('figures.par', { par });
  return isAtPar ? t('figures.atPar', { par }) : t('figures.overPar', { best, par });
}

function Level({ level, isCurrent }: { level: LevelView; isCurrent: boolean }) {
  const ui = useUi();
  function choose(): void {
    if (level.isLocked) return;
    if (!isCurrent) ui.send(level.choose.command);
    ui.close();
  }
  return (
    <button
      type="button"
      class={level.isSolved ? 'level solved' : 'level'}
      aria-current={isCurrent}
      aria-disabled={level.isLocked}
      onClick={choose}
    >
      {level.isLocked ? <Icon name="lock" /> : <FigurePicture figure={level.figure} />}
      <b>
        {level.number}. {level.name}
      </b>{' '}
      <small>
        {standingOf(level)}
        {!ui.view.value.day.sandbox && (
          <span>{level.isSpent ? t('figures.spent') : t('figures.good', { grade: level.grade })}</span>
        )}
      </small>
    </button>
  );
}

function Chapter({ chapter: { name, levels }, current }: { chapter: ChapterView; current?: string }) {
  const solved = levels.filter(({ isSolved }) => isSolved).length;
  return (
    <section>
      <h3>
        {name} <small>{t('list.outOf', { some: solved, all: levels.length })}</small>
      </h3>
      <div class="levels">
        {levels.map((level) => (
          <Level key={level.id} level={level} isCurrent={level.id === current} />
        ))}
      </div>
    </section>
  );
}

export function FiguresWindow() {
  const ui = useUi();
  const { chapters, difficulties, tablet } = useDesk();
  useEffect(() => document.querySelector('.level[aria-current="true"]')?.scrollIntoView({ block: 'center' }), []);
  function generate(difficulty: number): void {
    drawAnother(ui, difficulty);
    ui.close();
  }
  return (
    <Window title={t('figures.title')} class="widest">
      <div class="page figures">
        <section>
          <h3>{t('figures.endless')}</h3>
          <div class="moves">
            {difficulties.map(({ difficulty, grade }) => (
              <Choice key={difficulty} look="teal" onClick={() => generate(difficulty)}>
                {ui.view.value.day.sandbox
                  ? t('desk.difficulty', { difficulty })
                  : t('figures.generated', { name: t('desk.difficulty', { difficulty }), grade })}
              </Choice>
            ))}
          </div>
          {tablet && <Share label={t('figures.link')} text={location.origin + location.pathname + tablet.link} />}
        </section>
        {chapters.map((chapter) => (
          <Chapter key={chapter.name} chapter={chapter} current={tablet?.level?.id} />
        ))}
      </div>
    </Window>
  );
}
