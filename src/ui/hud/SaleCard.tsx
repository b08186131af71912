/** After a sale: the pay, what the customer thought, and stars against the best that the shelf allowed. */
import { useEffect } from 'preact/hooks';
import type { EventOf } from '#components/data/events.ts';
import { Stars } from '#src/ui/parts/Marks.tsx';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useUi } from '#src/ui/state.ts';
import { bondChangeText, counted, payText } from '#src/ui/words.ts';

function Sale({ sale: { pay, performance, customer } }: { sale: EventOf<'sold'> }) {
  const ui = useUi();
  const rating = useAnswer(String(customer), () => ui.advisor().rate(performance));
  const changes = ui.bondChanges.value;
  const isBeaten = rating?.best && rating.best.pay > rating.ownPay;
  return (
    <aside class="banner sale" aria-label="Sale" aria-live="polite">
      {rating && <Stars count={rating.stars} />}
      <p>
        <b>Paid {counted(pay.total, 'coin')}</b>: {payText(pay)}.
        {changes.length > 0 && <span class="bond">♥ {changes.map(bondChangeText).join(', ')}</span>}
      </p>
      {isBeaten && (
        <button
          type="button"
          class="button plum"
          onClick={() => ui.open({ kind: 'betterRecipe', own: performance.recipe, rating })}
        >
          Better?
        </button>
      )}
      <button type="button" class="dismiss" aria-label="Dismiss the sale" onClick={() => (ui.lastSale.value = null)}>
        ×
      </button>
    </aside>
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
