/** After a sale: the pay, what the customer thought, and stars against the best recipe that the solver finds. */
import { useEffect } from 'preact/hooks';
import type { EventOf } from '#components/core/events.ts';
import { Dismiss } from '#src/ui/parts/Buttons.tsx';
import { Stars, starsText } from '#src/ui/parts/Marks.tsx';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useUi } from '#src/ui/state.ts';
import { bondChangeText, coinsText, payText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

function Sale({ sale: { pay, performance, customer } }: { sale: EventOf<'sold'> }) {
  const ui = useUi();
  const rating = useAnswer(String(customer), () => ui.advisor().rate(performance));
  const changes = ui.bondChanges.value;
  const isBeaten = rating?.best && rating.best.pay > rating.ownPay;
  const paid = t('sale.paid', { coins: coinsText(pay.total) });
  useAnnouncement(paid);
  useAnnouncement(rating && starsText(rating.stars));
  return (
    <section class="banner sale" aria-label={t('sale.label')}>
      {rating && <Stars count={rating.stars} />}
      <p>
        <b>{paid}</b>: {payText(pay)}.{rating?.status === 'out of budget' && !isBeaten && ` ${t('sale.unproven')}`}
        {changes.length > 0 && <span class="bond">♥ {changes.map(bondChangeText).join(t('list.separator'))}</span>}
      </p>
      {isBeaten && (
        <button
          type="button"
          class="button plum"
          onClick={() => ui.open({ kind: 'betterRecipe', own: performance.recipe, rating })}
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
