/** The top middle of the screen: a tip, and the latest toast. */
import { useEffect } from 'preact/hooks';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { TIPS } from '#src/ui/tips.ts';

/** A tip that was on show for less than this was not read, and will come again. */
const READING_MILLISECONDS = 1500;

export function TipBanner() {
  const ui = useUi();
  const { showTips, seenTips } = ui.options.value;
  const tip = TIPS.find(({ id, applies }) => showTips && !seenTips.includes(id) && applies(ui.view.value));

  const markSeen = (id: string) => ui.setOptions({ seenTips: [...new Set([...ui.options.peek().seenTips, id])] });
  useEffect(() => {
    const shownAt = performance.now();
    return () => {
      const wasRead = performance.now() - shownAt >= READING_MILLISECONDS;
      if (tip && wasRead) markSeen(tip.id);
    };
  }, [tip]);

  if (!tip) return null;
  return (
    <aside key={tip.id} class="banner tip" aria-label="Tip">
      <Icon name="tip" />
      <p>
        <b>{tip.title}.</b> {tip.text}
      </p>
      <button type="button" class="dismiss" aria-label="Dismiss the tip" onClick={() => markSeen(tip.id)}>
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
