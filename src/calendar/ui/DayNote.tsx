/** The ticket when no order is in hand: what to do next. */
import type { DayView } from '#src/calendar/view/day.ts';
import { QuotaNote } from '#src/market/ui/Quota.tsx';
import { Paper, StepButton } from '#src/ui/hud/Paper.tsx';
import { stepForDay } from '#src/ui/next-step.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { useUi } from '#src/ui/state.ts';
import { tallied } from '#src/ui/words.ts';
import type { GameView } from '#src/views/game.ts';
import { t } from '#systems/core/rules/index.ts';
import { Tonight, useForecast } from './Tonight.tsx';

function deliveryNote({ deliveryKinds, day }: DayView) {
  if (day === 1) return 'welcome';
  if (deliveryKinds.includes('haul')) return 'haul';
  if (deliveryKinds.includes('forage')) return 'forage';
  if (deliveryKinds.includes('basket')) return 'basket';
  return deliveryKinds.includes('advance') ? 'advance' : 'delivery';
}

/** Its words are `note.<name>` in the catalogue. */
function noteFor({ day, customers, festival, market }: GameView) {
  if (day.sandbox) return 'practice';
  if (day.toUnpack > 0) return market && day.day === 1 ? 'delivery' : deliveryNote(day);
  if (day.phase !== 'open') return day.phase;
  if (festival && !festival.enter.refusal) return 'festival';
  if (customers.some(({ state }) => state === 'ready')) return 'ready';
  if (day.visitsToCome + day.visitsUnderWay === 0) return 'done';
  return day.visitsUnderWay > 0 ? 'browsing' : 'coming';
}

function MorningNews({ day, cauldron, hearth, festival, market }: GameView) {
  const { spoiled, overflowed } = day.lastNight;
  const newType = cauldron.types.find((type) => type.day === day.day && day.day > 1 && !market);
  return (
    <>
      {festival && <p class="news">{t('news.festival', { title: festival.title, days: festival.inDays })}</p>}
      {hearth && hearth.waiting > 0 && <p class="news">{t('news.hearth', { count: hearth.waiting })}</p>}
      {newType && <p class="news">{t('news.newType', { name: newType.name })}</p>}
      {spoiled.length > 0 && <p class="news">{t('news.spoiled', { names: tallied(spoiled) })}</p>}
      {overflowed.length > 0 && <p class="news">{t('news.overflowed', { count: overflowed.length })}</p>}
    </>
  );
}

const EveningNews = () => <Tonight {...useForecast()} />;

export function DayNote() {
  const ui = useUi();
  const view = ui.view.value;
  const note = noteFor(view);
  const step = stepForDay(view);
  return (
    <Paper label={t('note.label')}>
      <h2 class="first">{t(`note.${note}.title`)}</h2>
      <p>{t(`note.${note}`, { count: view.day.toUnpack })}</p>
      <QuotaNote />
      {view.day.phase === 'morning' && <MorningNews {...view} />}
      {view.day.phase === 'evening' && <EveningNews />}
      <div class="moves">
        {step && <StepButton step={step} />}
        {view.festival && (view.day.phase === 'morning' || note === 'festival') && (
          <button type="button" class="button quiet" onClick={() => ui.open({ kind: 'festival' })}>
            {t('festival.posterButton')}
          </button>
        )}
        {note === 'festival' && (
          <ActionButton class="button quiet" action={view.day.actions.closeShop}>
            {t('festival.stayHome')}
          </ActionButton>
        )}
        {view.day.phase === 'evening' && (
          <button type="button" class="button quiet" onClick={() => (ui.isLedgerOpen.value = true)}>
            {t('supplier.label')}
          </button>
        )}
      </div>
    </Paper>
  );
}
