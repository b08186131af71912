/** The talisman desk: the figure to copy, the tablet, and the tools. */
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { EASIEST } from '#components/desk/shapes.ts';
import type { DeskView, TabletView } from '#src/desk/view/desk.ts';
import { Choice, useModal } from '#src/ui/menus/Window.tsx';
import { ActionButton, Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { isSteering, useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import { figureText, hintText, progressText, rulesText, strokeText } from './desk-words.ts';
import { FigurePicture } from './FigurePicture.tsx';
import { drawAnother } from './FiguresWindow.tsx';
import { Wax, Worth } from './Supplies.tsx';
import { Tablet } from './Tablet.tsx';
import { useDesk } from './use-desk.ts';
import { useHint } from './use-hint.ts';

/** A figure from a link counts as the easiest, however hard it is, so that difficulty is never named. */
function Pattern({ tablet }: { tablet: TabletView }) {
  const isInShop = !useUi().view.value.day.sandbox;
  const { level, figure, lines, isSolved, difficulty, par, linesDrawn, hasParBonus } = tablet;
  return (
    <Scroller class="pattern">
      <FigurePicture figure={figure} drawn={isSolved ? [] : lines} label={figureText(figure)} />
      <div>
        <h2>{level ? `${level.number}. ${level.name}` : t('desk.unnamed')}</h2>
        <small>
          {level?.chapter ??
            (difficulty > EASIEST
              ? t('desk.difficulty', { difficulty })
              : t('desk.lineCount', { count: figure.lines.length }))}
          {hasParBonus && ` · ${t('desk.linesOfPar', { linesDrawn, par })}`}
        </small>
        {isInShop && <Worth tablet={tablet} />}
        <p>{level ? level.teaches : rulesText(figure)}</p>
      </div>
    </Scroller>
  );
}

function Tools({ tablet }: { tablet: TabletView }) {
  const { desk } = useUi();
  return (
    <div class="moves">
      <ActionButton class="button plum square" action={tablet.undo} control="undo" label={t('move.undo')}>
        <Icon name="undo" />
      </ActionButton>
      <ActionButton class="button plum square" action={tablet.redo} control="redo" label={t('move.redo')}>
        <Icon name="redo" />
      </ActionButton>
      <ActionButton class="button plum" action={tablet.restart}>
        {t('desk.restart')}
      </ActionButton>
      <Button class="button teal" control="hint" onClick={() => (desk.wantsHint.value = true)}>
        {t('hint.label')}
      </Button>
    </div>
  );
}

function Onward({ tablet: { level, nextLevel, difficulty, restart, isSpent } }: { tablet: TabletView }) {
  const ui = useUi();
  const canSeal = !ui.view.value.day.sandbox && !isSpent;
  const goOn = () => (level && nextLevel ? ui.send(nextLevel.choose.command) : drawAnother(ui, difficulty));
  return (
    <div class="moves">
      <ActionButton class="button plum square" action={restart} label={t('desk.restart')}>
        <Icon name="undo" />
      </ActionButton>
      {canSeal && (
        <Choice look="gold" onClick={() => ui.open({ kind: 'seal' })}>
          {t('seal.title')}
        </Choice>
      )}
      <Choice look={canSeal ? 'teal' : 'gold'} onClick={goOn}>
        {t('desk.next')}
      </Choice>
    </div>
  );
}

function Consent({ agree }: { agree: () => void }) {
  const { desk } = useUi();
  return (
    <div class="moves">
      <Choice onClick={() => (desk.wantsHint.value = false)}>{t('desk.hint.leave')}</Choice>
      <Choice look="gold" onClick={agree}>
        {t('desk.hint.take')}
      </Choice>
    </div>
  );
}

function Ways({ onLeave }: { onLeave: () => void }) {
  const ui = useUi();
  const { ordersWaiting } = ui.view.value.desk;
  return (
    <div class="moves">
      <Choice onClick={() => ui.open({ kind: 'figures' })}>{t('figures.title')}</Choice>
      {!ui.view.value.day.sandbox && (
        <Choice onClick={() => ui.open({ kind: 'charms' })}>
          {t('charms.title')}
          {ordersWaiting > 0 && <span class="badge">{ordersWaiting}</span>}
        </Choice>
      )}
      <Button class="button plum" control="menu" onClick={onLeave}>
        {t('menu.leave')}
      </Button>
    </div>
  );
}

function Work({ desk, tablet, onLeave }: { desk: DeskView; tablet: TabletView; onLeave: () => void }) {
  const ui = useUi();
  const { figure, isSolved, previews } = tablet;
  const { hint, isShown, warning, agree } = useHint(desk, tablet);
  const toast = ui.notices.shown.value.find(({ speaker, tone }) => speaker === null && tone === 'bad');
  const preview = ui.desk.aimed.value === null || isSolved ? undefined : previews.at(ui.desk.aimed.value);
  const advice = warning ?? (isShown && hintText(hint, figure, isSteering(ui)));
  const remark = advice || (preview && strokeText(preview)) || (toast && !isSolved && phraseText(toast.words));

  // The tools and the onward buttons take each other's place, and a new figure has new dots.
  useLayoutEffect(() => {
    const atPen = tablet.pen === null ? '.dot-button' : `[data-dot="${tablet.pen}"]`;
    if (isSteering(ui)) document.querySelector<HTMLElement>(isSolved || warning ? '.desk .gold' : atPen)?.focus();
  }, [isSolved, warning, tablet.link]);

  return (
    <>
      <Pattern tablet={tablet} />
      <div class="tablet-place">
        <Tablet key={tablet.link} tablet={tablet} hint={hint} />
      </div>
      <Scroller class="desk-tools wood">
        <p role="status" class={isSolved ? 'solved' : ''}>
          {remark || progressText(tablet)}
        </p>
        {isSolved && <Onward tablet={tablet} />}
        {!isSolved && (warning ? <Consent agree={agree} /> : <Tools tablet={tablet} />)}
        <Ways onLeave={onLeave} />
        {!ui.view.value.day.sandbox && (
          <div class="supplies">
            <Wax desk={desk} />
          </div>
        )}
      </Scroller>
    </>
  );
}

export function DeskScreen() {
  const ui = useUi();
  const shell = useShell();
  const desk = useDesk();
  const leave = () => (ui.screen.value === 'sandbox' ? shell.leaveSandbox() : ui.close());
  const modal = useModal(leave);

  // An empty tablet takes the first level that is still to do.
  useEffect(() => {
    const levels = desk.chapters.flatMap((chapter) => chapter.levels);
    const first = levels.find(({ isSolved, isLocked }) => !isSolved && !isLocked) ?? levels.at(0);
    if (!desk.tablet && first) ui.send(first.choose.command);
  }, [desk.tablet === null]);

  return (
    <dialog {...modal} class="desk" aria-label={t('desk.title')}>
      {desk.tablet && <Work desk={desk} tablet={desk.tablet} onLeave={leave} />}
    </dialog>
  );
}
