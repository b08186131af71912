/** The day, the purse, and a button for each thing in the room that can be clicked. */
import { closeShop } from '#src/ui/next-step.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import type { IconName } from '#src/ui/parts/icon-names.ts';
import { Statuses } from '#src/ui/parts/Statuses.tsx';
import { useShell, useUi } from '#src/ui/state.ts';
import { counted, priceText } from '#src/ui/words.ts';
import type { DayView } from '#src/views/day.ts';
import { SaveIndicator } from './SaveState.tsx';

const DUSK_FROM = 0.6;

function hourOf({ phase, progress }: DayView): [IconName, string] {
  if (phase === 'morning') return ['morning', 'Morning'];
  if (phase === 'evening') return ['evening', 'Evening'];
  return progress < DUSK_FROM ? ['day', 'Open'] : ['dusk', 'Dusk'];
}

export function SandboxBar() {
  const shell = useShell();
  const isPuzzle = useUi().view.value.day.sandbox === 'puzzle';
  return (
    <header class="day-bar wood">
      <span class="sky">
        <Icon name="potion" />
      </span>
      <div class="day-name">
        <h1>{isPuzzle ? 'Daily puzzle' : 'Practice'}</h1>
        <small>{isPuzzle ? shell.puzzleSeed : 'Nothing is lost'}</small>
      </div>
      <button type="button" class="button plum" onClick={() => shell.leaveSandbox()}>
        Leave
      </button>
    </header>
  );
}

export function DayBar() {
  const { day } = useUi().view.value;
  const [icon, hour] = hourOf(day);
  const left = day.visitsToCome + day.visitsUnderWay;
  return (
    <header class="day-bar wood">
      <span class={`sky sky-${icon}`}>
        <Icon name={icon} />
      </span>
      <div class="day-name">
        <h1>Day {day.day}</h1>
        <small title={day.name}>{day.name}</small>
      </div>
      <div class="day-clock">
        <p>
          <b>{hour}</b>
          <span>{day.phase === 'open' ? `${counted(left, 'visitor')} left` : 'Closed'}</span>
        </p>
        <span class="meter">
          <i style={{ scale: `${day.progress} 1` }} />
        </span>
      </div>
    </header>
  );
}

function Tool({ label, icon, onClick }: { label: string; icon: IconName; onClick: () => void }) {
  return (
    <button type="button" class="tool wood" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

function RoomTools() {
  const ui = useUi();
  const { day, buildings, cauldron } = ui.view.value;
  const isOpen = day.phase === 'open';
  const sellers = buildings.flatMap((building) => building.offers.map((offer) => ({ building, offer })));
  return (
    <div class="room-tools" role="group" aria-label="In the room" data-focus-group>
      <ActionButton class="tool wood" action={day.actions.petCat} label="Pet the cat">
        <img src={ui.art.prop('cat')} alt="" />
      </ActionButton>
      {sellers
        .filter(({ building, offer }) => building.stock !== 0 && offer.buy.refusal?.reason !== 'wrong time of day')
        .map(({ building, offer }) => (
          <ActionButton
            key={`${building.id} ${offer.id}`}
            class="tool wood"
            action={offer.buy}
            label={`${offer.name}: ${priceText(offer.price)}. ${offer.text}`}
          >
            <img src={ui.art.prop(building.id)} alt="" />
            {building.stock !== null && <span class="badge">{building.stock}</span>}
          </ActionButton>
        ))}
      {cauldron.other && (
        <ActionButton
          class="tool wood"
          action={cauldron.other.use}
          label={cauldron.steeps ? 'Brew in the cauldron' : 'Brew in the steeping pot'}
        >
          {cauldron.steeps ? <Icon name="flame" /> : <img src={ui.art.prop('second-cauldron')} alt="" />}
          {cauldron.other.inPot > 0 && <span class="badge">{cauldron.other.inPot}</span>}
        </ActionButton>
      )}
      {isOpen && (
        <ActionButton class="tool wood" action={day.actions.ringBell} label="Ring for the next customer">
          <Icon name="bell" />
        </ActionButton>
      )}
      {isOpen && <Tool label="Close for the day" icon="door" onClick={() => closeShop(ui)} />}
    </div>
  );
}

export function Corner() {
  const ui = useUi();
  const { coins, timber, statuses } = ui.view.value.day;
  return (
    <div class="corner">
      <RoomTools />
      <div class="purse wood">
        <span role="img" aria-label={counted(coins, 'coin')}>
          <Icon name="coins" />
          <b key={coins}>{coins.toLocaleString('en')}</b>
        </span>
        {timber > 0 && (
          <span role="img" aria-label={`${timber} timber`} title="Timber">
            <Icon name="timber" />
            <b key={timber}>{timber}</b>
          </span>
        )}
        <Statuses statuses={statuses} />
      </div>
      <Tool label="Book" icon="book" onClick={() => ui.open({ kind: 'book', page: 'Ingredients' })} />
      <Tool label="Menu" icon="menu" onClick={() => ui.open({ kind: 'pause' })} />
      <SaveIndicator />
    </div>
  );
}
