/** The guide on the first day; after it, one tip at a time. */
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { GUIDE_ID, guideStep, type GuideStep } from '#src/ui/guide.ts';
import { shownHint } from '#src/ui/next-step.ts';
import { Dismiss } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { type Ui, useUi } from '#src/ui/state.ts';
import { dueTip, type TipId } from '#src/ui/tips.ts';
import { t } from '#systems/core/rules/index.ts';

/** A tip that was on show for less than this was not read, and will come again. */
const READING_MILLISECONDS = 1500;

export const markSeen = (ui: Ui, id: string) =>
  ui.setOptions({ seenTips: [...new Set([...ui.options.peek().seenTips, id])] });

function Guide({ step }: { step: GuideStep }) {
  const ui = useUi();
  useAnnouncement(step.text);
  // After every render, since the control may have only just appeared.
  useEffect(() => {
    const target = document.querySelector(step.target);
    target?.setAttribute('data-guided', '');
    return () => target?.removeAttribute('data-guided');
  });
  useEffect(() => document.querySelector(step.target)?.scrollIntoView({ block: 'nearest' }), [step.target]);
  return (
    <section key={step.text} class="banner tip" aria-label={t('guide.label')}>
      <img src={ui.art.prop('cat')} alt="" />
      <p>{step.text}</p>
      <button type="button" class="button quiet skip-guide" onClick={() => markSeen(ui, GUIDE_ID)}>
        {t('guide.skip')}
      </button>
    </section>
  );
}

function Tip({ id }: { id: TipId }) {
  const ui = useUi();
  const { day } = ui.view.value.day;
  useAnnouncement(t(`tip.${id}`));
  function noteRead(): void {
    markSeen(ui, id);
    ui.setOptions({ lastTipDay: day });
  }
  useEffect(() => {
    const shownAt = performance.now();
    return () => {
      if (performance.now() - shownAt >= READING_MILLISECONDS) noteRead();
    };
  }, []);
  return (
    <section class="banner tip" aria-label={t('tips.label')}>
      <Icon name="tip" />
      <p>
        <b>{t(`tip.${id}.title`)}.</b> {t(`tip.${id}`)}
      </p>
      <Dismiss label={t('tips.dismiss')} onClick={noteRead} />
    </section>
  );
}

/** Its children show while it has nothing to say. */
export function Tutorial({ children }: { children?: ComponentChildren }) {
  const ui = useUi();
  const { showTips, seenTips, lastTipDay } = ui.options.value;
  if (!showTips) return children;
  const step = seenTips.includes(GUIDE_ID) ? null : guideStep(ui.view.value, ui.device.value === 'touch');
  if (step) return <Guide step={step} />;
  // One thing to read at a time.
  const isReading = ui.lastSale.value ?? shownHint(ui);
  const tip = isReading ? undefined : dueTip(ui.view.value, seenTips, lastTipDay);
  return tip ? <Tip key={tip} id={tip} /> : children;
}
