/** One of the cellar's tips at a time. Nobody has a hand free to dismiss it, so it goes by itself. */
import { useEffect, useRef } from 'preact/hooks';
import type { DelveView } from '#src/cellar/view/delve.ts';
import { markSeen } from '#src/ui/hud/Tutorial.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { useDelve } from './delve-state.ts';
import { type CellarTip, dueCellarTip, seenName } from './tips.ts';
import { waysToPress } from './words.ts';

const SHOWN_SECONDS = 6;

function Tip({ tip }: { tip: CellarTip }) {
  const ui = useUi();
  const delve = useDelve();
  const text = t(`cellar.tip.${tip}`, waysToPress(ui.device.value, delve.keys.value));
  useAnnouncement(text);
  useEffect(() => {
    const start = delve.keeperAt.peek();
    let until = delve.seconds + SHOWN_SECONDS;
    return ui.frame.subscribe(() => {
      // Whoever has not yet found out how to run still needs to be told.
      if (tip === 'move' && delve.keeperAt.peek() === start) until = delve.seconds + SHOWN_SECONDS;
      if (delve.seconds >= until && !ui.options.peek().seenTips.includes(seenName(tip))) markSeen(ui, seenName(tip));
    });
  }, []);
  return (
    <section class="banner tip" aria-label={t('tips.label')}>
      <Icon name="tip" />
      <p>
        <b>{t(`cellar.tipTitle.${tip}`)}.</b> {text}
      </p>
    </section>
  );
}

export function CellarTips({ view }: { view: DelveView }) {
  const { showTips, seenTips } = useUi().options.value;
  const shown = useRef<CellarTip | undefined>(undefined);
  shown.current = dueCellarTip(view, seenTips, shown.current);
  return showTips && shown.current ? <Tip key={shown.current} tip={shown.current} /> : null;
}
