/** The evening: the day's ledger on one page, the supplier's list on the other. */
import type { Forecast } from '#src/calendar/view/forecast.ts';
import { Supplier } from '#src/supplier/ui/Supplier.tsx';
import { openDesk, openLift } from '#src/ui/next-step.ts';
import { ActionButton, Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useUi } from '#src/ui/state.ts';
import { dueText, signed } from '#src/ui/words.ts';
import { listed, t } from '#systems/core/rules/index.ts';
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

function Ledger({ forecast }: { forecast: Forecast }) {
  const { day, customers } = useUi().view.value;
  const { sales, tips, found, spent, brewed, served, declined, failed, stars, renown } = day.ledger;
  const promised = customers.filter(({ order }) => order);
  return (
    <section class="ledger" aria-label={t('ledger.label')}>
      <Scroller class="leaf">
        <h2>{t('ledger.title', { day: day.day })}</h2>
        <Figures
          rows={[
            [t('ledger.brewed'), brewed],
            [t('ledger.served'), served],
            [t('ledger.stars'), stars],
            [t('ledger.renown'), signed(renown)],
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
            ...promised.map(
              ({ name, order }) => [name, order?.ready ? t('ledger.ready') : dueText(order?.dueInDays ?? 0)] as const,
            ),
          ]}
        />
        <Tonight {...forecast} />
        {day.festival && day.festival.inDays > 0 && (
          <p class="news">
            <Icon name="festival" /> {t('ledger.festival', { title: day.festival.title, days: day.festival.inDays })}
          </p>
        )}
        {day.newTomorrow.length > 0 && (
          <p class="news">{t('ledger.newTomorrow', { names: listed(day.newTomorrow) })}</p>
        )}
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
        <Ledger forecast={forecast} />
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
