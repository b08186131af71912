/** The hearth's screen: the mantel, the meters, the hand of remedies, and the ways onward. */
import { useEffect, useMemo } from 'preact/hooks';
import { FULL_GLOOM } from '#components/hearth/shapes.ts';
import type { HearthSummary, HearthView } from '#src/hearth/view/hearth.ts';
import { Choice, useModal } from '#src/ui/menus/Window.tsx';
import { Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import { RemedyDetails, TowerDetails } from './Details.tsx';
import { Overview } from './Overview.tsx';
import { commandFor, type Gesture, heldTower, towerAt, useGesture } from './gesture.ts';
import { hearthStep, takeHearthStep } from './hearth-steps.ts';
import { previewText } from './hearth-words.ts';
import { Mantel } from './Mantel.tsx';
import { Remedies } from './Remedies.tsx';

interface Props {
  readonly hearth: HearthView;
  readonly summary: HearthSummary;
}

function Meters({ hearth, summary: { gloom } }: Props) {
  const { towers, threads, moments, momentsLeft, gloomOnOpening } = hearth;
  const threadsLeft = Math.max(0, threads - towers.filter(({ next }) => next !== null).length);
  const labels = useUi().layout.value === 'low' ? 'unseen' : '';
  const coming = gloomOnOpening ?? gloom;
  const widthOf = (amount: number) => ({ width: `${(amount / FULL_GLOOM) * 100}%` });
  return (
    <div class="meters wood">
      <p>
        <Icon name="thread" />
        <span class={labels}>{t('hearth.threads')}</span>{' '}
        <b>{t('hearth.ofAll', { left: threadsLeft, all: threads })}</b>
      </p>
      <p>
        <Icon name="hourglass" />
        <span class={labels}>{t('hearth.moments')}</span>{' '}
        <b>{t('hearth.ofAll', { left: momentsLeft, all: moments })}</b>
      </p>
      <p class="gloom">
        <Icon name="rain" />
        <span class={labels}>{t('hearth.gloom')}</span> <b>{coming === gloom ? gloom : `${gloom}→${coming}`}</b>
        <i aria-hidden="true">
          <i class="coming" style={widthOf(Math.max(gloom, coming))} />
          <i style={widthOf(Math.min(gloom, coming))} />
        </i>
      </p>
    </div>
  );
}

function Ways({ hearth, summary }: Props) {
  const ui = useUi();
  const step = hearthStep(ui.view.value);
  const lookOf = (name: typeof step, otherwise: string) => `button ${step === name ? 'gold' : otherwise}`;
  return (
    <div class="hearth-ways">
      <Choice onClick={() => ui.open({ kind: 'skills' })}>
        {t('skills.title')}
        {summary.skillsToLearn > 0 && <span class="badge">{summary.skillsToLearn}</span>}
      </Choice>
      {hearth.hasDiary && <Choice onClick={() => ui.open({ kind: 'review' })}>{t('review.button')}</Choice>}
      <Button class={lookOf('leave', 'plum')} control="menu" onClick={() => ui.close()}>
        {t('menu.leave')}
      </Button>
      {step !== 'leave' && (
        <div class="moves">
          {(['arrange', 'open'] as const).map((name) => (
            <Button
              key={name}
              class={lookOf(name, 'teal')}
              control={step === name ? 'next' : undefined}
              onClick={() => takeHearthStep(ui, name)}
            >
              {t(name === 'arrange' ? 'hearth.arrange' : 'step.open')}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** What is held comes first, so that its buttons stay while the pointer crosses other towers to reach them. */
function Paper({ hearth, gesture }: { hearth: HearthView; gesture: Gesture }) {
  const held = gesture.held.value;
  const card = hearth.hand.find(({ id }) => held && 'card' in held && id === held.card);
  const tower = heldTower(hearth.towers, held) ?? towerAt(hearth.towers, gesture.aimed.value);
  const about = card ? <RemedyDetails remedy={card} /> : tower && <TowerDetails tower={tower} hearth={hearth} />;
  return <Scroller class="hearth-paper pattern">{about ?? <Overview hearth={hearth} />}</Scroller>;
}

function Work({ summary }: { summary: HearthSummary }) {
  const ui = useUi();
  const hearth = useMemo(() => ui.read.hearth(), [ui.view.value, ui.revision.value]);
  const canChange = !hearth.arrange.refusal;
  const gesture = useGesture(hearth.towers, canChange);
  const held = gesture.held.value;
  // Escape first puts down what is held.
  const modal = useModal(() => (gesture.held.peek() ? putBack() : ui.close()));
  function putBack(): void {
    gesture.held.value = null;
    modal.ref.current?.showModal();
  }

  const command = canChange ? commandFor(hearth.towers, held, gesture.aimed.value) : null;
  const preview = command && ui.read.hearthPreview(command);
  const toast = ui.notices.shown.value.find(({ speaker }) => speaker === null);
  const prompt = held && canChange && t('card' in held ? 'hearth.prompt.card' : 'hearth.prompt.tower');
  const remark =
    command && preview ? previewText(command, preview, hearth.towers) : toast ? phraseText(toast.words) : prompt;

  return (
    <dialog {...modal} {...gesture.listeners} class="hearth" aria-label={t('hearth.title')}>
      <Meters hearth={hearth} summary={summary} />
      <div class="mantel-place">
        <Mantel towers={hearth.towers} gesture={gesture} canChange={canChange} preview={preview} />
      </div>
      <p class="hearth-remark" role="status">
        {remark && <span>{remark}</span>}
      </p>
      <Remedies hearth={hearth} gesture={gesture} />
      <Paper hearth={hearth} gesture={gesture} />
      <Ways hearth={hearth} summary={summary} />
    </dialog>
  );
}

export function HearthScreen() {
  const ui = useUi();
  const summary = ui.view.value.hearth;
  useEffect(() => {
    // Another set of sheets, or the panel, may have taken the hearth away.
    if (!summary) ui.close();
  }, [summary === null]);
  return summary && <Work summary={summary} />;
}
