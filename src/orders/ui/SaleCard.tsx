/** After a sale: the stars, the pay, what the customer thought, and a recipe that would have earned more stars. */
import { useEffect } from 'preact/hooks';
import type { EventOf } from '#components/core/events.ts';
import { MOST_STARS } from '#components/orders/shapes.ts';
import { Dismiss } from '#src/ui/parts/Buttons.tsx';
import { Stars, starsText } from '#src/ui/parts/Marks.tsx';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useUi } from '#src/ui/state.ts';
import { bondChangeText, coinsText, payText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';

function Sale({ sale: { pay, performance, customer, stars, renown } }: { sale: EventOf<'sold'> }) {
  const ui = useUi();
  const { problem } = performance;
  const advice = useAnswer(String(customer), async () =>
    stars < MOST_STARS ? await ui.advisor().mostPotent(problem) : null,
  );
  const changes = ui.bondChanges.value;
  const isBeaten = advice?.best && starsFor(advice.best.potency, problem.pay.marks) > stars;
  const paid = t('sale.paid', { coins: coinsText(pay.total) });
  useAnnouncement(paid);
  useAnnouncement(starsText(stars));
  return (
    <section class="banner sale" aria-label={t('sale.label')}>
      <Stars count={stars} />
      <p>
        <b>{paid}</b>: {payText(pay)}. {!ui.view.value.market && <b class="renown">{t('sale.renown', { renown })}</b>}
        {changes.length > 0 && <span class="bond">♥ {changes.map(bondChangeText).join(t('list.separator'))}</span>}
      </p>
      {isBeaten && (
        <button
          type="button"
          class="button plum"
          onClick={() => ui.open({ kind: 'betterRecipe', own: performance, advice })}
        >
          {t('sale.better')}
        </button>
      )}
      <Dismiss label={t('sale.dismiss')} onClick={() => (ui.lastSale.value = null)} />
    </section>
  );
}

/** It stays until the keeper turns to the next customer, or the next potion. */
export function SaleCard() {
  const ui = useUi();
  const isBrewing = ui.view.value.cauldron.inPot.length > 0;
  useEffect(() => {
    if (isBrewing) ui.lastSale.value = null;
  }, [isBrewing]);
  const sale = ui.lastSale.value;
  return sale && <Sale key={sale.customer} sale={sale} />;
}
