/** The top middle of the screen: the guide or a tip, and the latest toast. */
import { useEffect } from 'preact/hooks';
import { GUIDE_ID, type GuideStep, guideStep } from '#src/ui/guide.ts';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { TIPS } from '#src/ui/tips.ts';

/** A tip that was on show for less than this was not read, and will come again. */
const READING_MILLISECONDS = 1500;

const markSeen = (ui: Ui, id: string) => ui.setOptions({ seenTips: [...new Set([...ui.options.peek().seenTips, id])] });

function Guide({ step }: { step: GuideStep }) {
  const ui = useUi();
  // After every render, since the control may have only just appeared.
  useEffect(() => {
    const target = document.querySelector(step.target);
    target?.setAttribute('data-guided', '');
    return () => target?.removeAttribute('data-guided');
  });
  return (
    <aside key={step.text} class="banner tip" aria-label="Guide" aria-live="polite">
      <img src={ui.art.prop('cat')} alt="" />
      <p>{step.text}</p>
      <button type="button" class="button quiet" onClick={() => markSeen(ui, GUIDE_ID)}>
        Skip guide
      </button>
    </aside>
  );
}

/** The guide on the first day; after it, tips. */
export function Teacher() {
  const ui = useUi();
  const { showTips, seenTips } = ui.options.value;
  const step = showTips && !seenTips.includes(GUIDE_ID) ? guideStep(ui.view.value) : null;
  if (step) return <Guide step={step} />;
  // One thing to read at a time.
  return ui.lastSale.value ? null : <TipBanner />;
}

function TipBanner() {
  const ui = useUi();
  const { showTips, seenTips } = ui.options.value;
  const tip = TIPS.find(({ id, applies }) => showTips && !seenTips.includes(id) && applies(ui.view.value));

  useEffect(() => {
    const shownAt = performance.now();
    return () => {
      const wasRead = performance.now() - shownAt >= READING_MILLISECONDS;
      if (tip && wasRead) markSeen(ui, tip.id);
    };
  }, [tip]);

  if (!tip) return null;
  return (
    <aside key={tip.id} class="banner tip" aria-label="Tip">
      <Icon name="tip" />
      <p>
        <b>{tip.title}.</b> {tip.text}
      </p>
      <button type="button" class="dismiss" aria-label="Dismiss the tip" onClick={() => markSeen(ui, tip.id)}>
        ×
      </button>
    </aside>
  );
}

export function Toast() {
  const toast = useUi().notices.shown.value.find(({ speaker }) => speaker === null);
  return (
    <div role="status">
      {toast && (
        <p key={toast.id} class={`banner toast ${toast.tone}`}>
          <span>
            <Words phrase={toast.words} />
          </span>
        </p>
      )}
    </div>
  );
}
