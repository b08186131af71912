/** The evening: the board or the day's ledger on one page, the supplier's list on the other. */
import { useState } from 'preact/hooks';
import type { Forecast } from '#src/calendar/view/forecast.ts';
import { FestivalPoster } from '#src/festivals/ui/FestivalPoster.tsx';
import { QuotaNote } from '#src/market/ui/Quota.tsx';
import { Supplier } from '#src/supplier/ui/Supplier.tsx';
import { openDesk, openLift } from '#src/ui/next-step.ts';
import { ActionButton, Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { useUi } from '#src/ui/state.ts';
import { signed } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { Board } from './Board.tsx';
import { Tonight, useForecast } from './Tonight.tsx';

function Figures({ rows }: { rows: readonly (readonly [string, string | number] | false)[] }) {
  return (
    <dl>
      {rows.map(
        (row) =>
          row && (
            <div key={row[0]}>
              <dt>{row[0]}</dt>
              <dd>{row[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Ledger() {
  const { day, market } = useUi().view.value;
  const { sales, tips, found, spent, brewed, served, declined, failed, stars, renown } = day.ledger;
  return (
    <>
      <h3>{t('ledger.title', { day: day.day })}</h3>
      <Figures
        rows={[
          [t('ledger.brewed'), brewed],
          [t('ledger.served'), served],
          [t('ledger.stars'), stars],
          !market && [t('ledger.renown'), signed(renown)],
          declined > 0 && [t('ledger.declined'), declined],
          failed > 0 && [t('ledger.failed'), failed],
          [t('ledger.sales'), signed(sales)],
          [t('ledger.tips'), signed(tips)],
          found > 0 && [t('ledger.found'), signed(found)],
          [t('ledger.spent'), spent > 0 ? signed(-spent) : 0],
        ]}
      />
      <p class="total">
        {t('ledger.gain')}
        <b>
          <Icon name="coins" />
          {signed(sales + tips + found - spent)}
        </b>
      </p>
      <h3>{t('ledger.tomorrow')}</h3>
      <Figures
        rows={[
          [t('ledger.onShelf'), t('ledger.room', { count: day.onShelf - day.rareFinds, space: day.shelfSpace })],
          day.rareFinds > 0 && [t('ledger.rareFinds'), day.rareFinds],
          day.toUnpack > 0 && [t('ledger.toUnpack'), day.toUnpack],
          [t('ledger.onOrder'), day.onOrder],
        ]}
      />
    </>
  );
}

const PAGES = ['board', 'ledger'] as const;

const showCart = () => document.querySelector('.supplier')?.scrollIntoView();

function LeftPage({ forecast }: { forecast: Forecast }) {
  const { day, festival, market } = useUi().view.value;
  const { sales, tips, found, stars, renown } = day.ledger;
  const isFestivalEve = festival?.inDays === 1;
  const [page, setPage] = useState<(typeof PAGES)[number]>('board');
  return (
    <section class="ledger" aria-label={t('ledger.label')}>
      <Scroller class="leaf">
        <h2 class="unseen">{t('board.label')}</h2>
        <header>
          <Tabs
            label={t('board.pages')}
            values={PAGES}
            chosen={page}
            onChoose={setPage}
            show={(name) => t(`board.page.${name}`)}
          />
          <button type="button" class="button teal to-cart" onClick={showCart}>
            {t('ledger.toCart')}
          </button>
          <small>
            {t('board.summary', {
              coins: signed(sales + tips + found),
              stars,
              renown: signed(renown),
              isMarket: market !== null,
            })}
          </small>
        </header>
        <QuotaNote />
        {page === 'board' && isFestivalEve && <FestivalPoster />}
        {page === 'board' ? <Board /> : <Ledger />}
        {page === 'board' && !isFestivalEve && <FestivalPoster />}
        <Tonight {...forecast} />
      </Scroller>
    </section>
  );
}

export function Evening() {
  const ui = useUi();
  const { day } = ui.view.value;
  const forecast = useForecast();
  return (
    <div class="evening wood">
      <div class="pages">
        <LeftPage forecast={forecast} />
        <Supplier />
      </div>
      <footer class="moves">
        <button type="button" class="button plum" onClick={() => (ui.isLedgerOpen.value = false)}>
          {t('ledger.back')}
        </button>
        {ui.view.value.desk.isUnlocked && (
          <Button class="button plum" control="desk" onClick={() => openDesk(ui)}>
            {t('menu.talismans')}
          </Button>
        )}
        {ui.view.value.cellar.isOpen && (
          <Button class="button teal" control="lift" onClick={() => openLift(ui)}>
            {t('cellar.button')}
          </Button>
        )}
        <p>{t('ledger.wakeTo', { count: forecast.ingredients, advanced: forecast.advances.length })}</p>
        <ActionButton
          class={`button gold big ${day.onOrder > 0 ? 'beckons' : ''}`}
          action={day.actions.sleep}
          control="next"
        >
          <Icon name="evening" />
          {t('step.sleep')}
        </ActionButton>
      </footer>
    </div>
  );
}
