/** The day, the purse, and the buttons for the book and the menu. */
import { DUSK_FROM } from '#components/core/time.ts';
import type { DayView } from '#src/calendar/view/day.ts';
import { QuotaBadge } from '#src/market/ui/Quota.tsx';
import { RankButton } from '#src/renown/ui/Ranks.tsx';
import { Statuses } from '#src/statuses/ui/Statuses.tsx';
import { isAtScene } from '#src/story/ui/late-story.ts';
import { Tool } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useShell, useUi } from '#src/ui/state.ts';
import { coinsText } from '#src/ui/words.ts';
import { numberText, t } from '#systems/core/rules/index.ts';
import { RoomTools } from './RoomTools.tsx';
import { SaveIndicator } from './SaveState.tsx';

function hourOf({ phase, progress }: DayView) {
  if (phase !== 'open') return phase;
  return progress < DUSK_FROM ? 'day' : 'dusk';
}

export function SandboxBar() {
  const { puzzle } = useShell();
  const shown = useUi().view.value.day.sandbox === 'puzzle' ? puzzle : null;
  return (
    <header class="day-bar wood">
      <span class="sky">
        <Icon name="potion" />
      </span>
      <div class="sandbox-name">
        <h1>{shown ? t(`puzzle.from.${shown.from}`) : t('practice.title')}</h1>
        <small>{shown ? shown.puzzle.title : t('practice.subtitle')}</small>
      </div>
    </header>
  );
}

export function DayBar() {
  const { view, stage } = useUi();
  const { day, festival, market } = view.value;
  const ContestBar = festival?.contest && stage.parts.value?.ContestBar;
  if (ContestBar) return <ContestBar />;
  const hour = hourOf(day);
  const left = day.visitsToCome + day.visitsUnderWay;
  return (
    <header class="day-bar wood">
      <span class={`sky sky-${hour}`}>
        <Icon name={hour} />
      </span>
      <div class="day-name">
        <h1>{t('day.title', { day: day.day })}</h1>
        <small title={day.name}>{market ? t('market.title') : day.name}</small>
      </div>
      <div class="day-clock">
        <p>
          <b>{t(`hour.${hour}`)}</b>{' '}
          <span>{day.phase === 'open' ? t('day.visitorsLeft', { left }) : t('day.closed')}</span>
        </p>
        <span class="meter">
          <i style={{ scale: `${day.progress} 1` }} />
        </span>
      </div>
      {market ? <QuotaBadge market={market} /> : <RankButton />}
    </header>
  );
}

function Material({ name, amount }: { name: 'timber' | 'ore'; amount: number }) {
  const text = t(`amount.${name}`, { amount });
  if (amount === 0) return null;
  return (
    <span class="timber" role="img" aria-label={text} title={text}>
      <Icon name={name} />
      <b key={amount}>{amount}</b>
    </span>
  );
}

function Purse() {
  const { view, layout } = useUi();
  const { coins, timber, statuses, name } = view.value.day;
  return (
    <div class="purse wood">
      <span role="img" aria-label={coinsText(coins)}>
        <Icon name="coins" />
        <b key={coins}>{numberText(coins)}</b>
      </span>
      <Material name="timber" amount={timber} />
      <Material name="ore" amount={view.value.cellar.ore} />
      {layout.value === 'wide' && <Statuses title={name} statuses={statuses.filter(({ isNews }) => isNews)} />}
    </div>
  );
}

function ChoresTool() {
  const ui = useUi();
  const ripe = ui.view.value.buildings.filter(({ stock }) => stock).length;
  return (
    <Tool label={t('room.chores')} onClick={() => ui.open({ kind: 'room' })}>
      <img src={ui.art.prop('cat')} alt="" />
      {ripe > 0 && <span class="badge">{ripe}</span>}
    </Tool>
  );
}

export function Corner() {
  const ui = useUi();
  const shell = useShell();
  const isInShop = !ui.view.value.festival?.contest && !isAtScene(ui);
  return (
    <div class="corner">
      {ui.view.value.day.sandbox ? (
        <button type="button" class="button plum leave" onClick={() => shell.leaveSandbox()}>
          {t('menu.leave')}
        </button>
      ) : (
        <>
          {isInShop && ui.layout.value === 'wide' && <RoomTools />}
          {isInShop && <Purse />}
          {isInShop && ui.layout.value !== 'wide' && <ChoresTool />}
          <Tool label={t('book.button')} control="book" onClick={() => ui.open({ kind: 'book', page: 'ingredients' })}>
            <Icon name="book" />
          </Tool>
        </>
      )}
      <Tool label={t('menu.button')} control="menu" onClick={() => ui.open({ kind: 'pause' })}>
        <Icon name="menu" />
      </Tool>
      <SaveIndicator />
    </div>
  );
}
