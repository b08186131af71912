/** What the night will bring and take, from a trial of the night itself. */
import { useMemo } from 'preact/hooks';
import type { Forecast } from '#src/calendar/view/forecast.ts';
import { useUi } from '#src/ui/state.ts';
import { tallied } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

export function useForecast(): Forecast {
  const { read, revision, view } = useUi();
  const { day, name, onShelf, onOrder, toUnpack } = view.value.day;
  // Another game or the end of a trip changes the night with no command taken.
  return useMemo(() => read.forecast(), [revision.value, day, name, onShelf, onOrder, toUnpack]);
}

export function Tonight({ spoiled, overflowed, advances, hasBasket }: Forecast) {
  return (
    <>
      {advances.map((advance) => (
        <p class="short">{t('ledger.advance', { ...advance })}</p>
      ))}
      {spoiled.length > 0 && <p class="short">{t('ledger.spoils', { names: tallied(spoiled) })}</p>}
      {overflowed.length > 0 && <p class="short">{t('ledger.overflows', { names: tallied(overflowed) })}</p>}
      {hasBasket && <p class="news">{t('ledger.basket')}</p>}
    </>
  );
}
