/** The potency as it would be bottled, against the order's three marks. Passing one has its moment. */
import { useEffect, useRef } from 'preact/hooks';
import { Pip } from '#src/ui/parts/Glyphs.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { gaugeShare, MARK_PLACES } from './gauge-share.ts';

/** As far as the numbers of the latest move have landed. */
export function toldPotency({ view, playback }: Ui): number {
  const { counts, bottled } = view.value.cauldron;
  if (playback.bottled.value) return playback.bottled.value.counts.potency;
  return Math.max(0, bottled + playback.toldCounts(counts).potency - counts.potency);
}

/** Tells the rest of the interface when the pot earns a star that it did not have, for the same order. */
function useMarkMoment(ui: Ui, stars: number): void {
  const { inHand, cauldron } = ui.view.value;
  const subject = `${inHand?.serial} ${cauldron.steeps}`;
  const before = useRef({ subject, stars });
  useEffect(() => {
    const hasRisen = before.current.subject === subject && stars > before.current.stars;
    before.current = { subject, stars };
    ui.markPassed.value = hasRisen ? { stars } : null;
    if (hasRisen) ui.notices.announce(t('said.mark', { stars }));
  }, [subject, stars]);
}

export function PotencyGauge({ now, next }: { now: number; next: number }) {
  const ui = useUi();
  const { inHand, cauldron, festival } = ui.view.value;
  const marks = inHand?.order?.marks;
  // On stage any potion counts, so only the other entrants' scores are marks to pass.
  const firstShown = festival?.contest ? 1 : 0;
  const passed = marks?.filter((mark) => now >= mark).length ?? 0;
  const stars = cauldron.inPot.length > 0 ? Math.min(passed, cauldron.appraisal?.stars ?? 0) : 0;
  const previewed = ui.pointed.value?.preview?.appraisal?.stars ?? stars;
  useMarkMoment(ui, stars);
  const fill = (potency: number) => ({ scale: `${gaugeShare(potency, marks)} 1` });

  function lookOf(index: number): string {
    if (index >= stars) return index < previewed ? 'gained' : '';
    if (index >= previewed) return 'lost';
    return ui.markPassed.value?.stars === index + 1 ? 'earned fresh' : 'earned';
  }

  return (
    <span class="potency-gauge">
      <span class="meter">
        <i class="ghost" style={fill(Math.max(now, next))} />
        <i style={fill(Math.min(now, next))} />
      </span>
      {marks && (
        <span class="unseen">{t('cauldron.marks', { first: marks[0], second: marks[1], third: marks[2] })}</span>
      )}
      {marks?.map(
        (mark, index) =>
          index >= firstShown && (
            <span class={`gauge-mark ${lookOf(index)}`} style={{ '--place': MARK_PLACES[index] }} aria-hidden="true">
              <Pip stuff="potency" />
              <b>{mark}</b>
            </span>
          ),
      )}
    </span>
  );
}
