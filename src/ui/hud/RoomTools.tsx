/** A button for each chore in the room: in a row where there is space, and else in a window of their own. */
import type { ComponentChildren } from 'preact';
import { t } from '#rules/text.ts';
import { shotOf, turnCamera } from '#src/ui/camera.ts';
import { Window } from '#src/ui/menus/Window.tsx';
import { closeShop } from '#src/ui/next-step.ts';
import { Tool } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { StatusList } from '#src/ui/parts/Statuses.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { priceText, refusalText } from '#src/ui/words.ts';
import type { ActionView } from '#src/views/action.ts';
import type { BuildingView, OfferView } from '#src/views/offers.ts';

interface Chore {
  readonly label: string;
  readonly note?: string;
  readonly picture: ComponentChildren;
  readonly badge?: number | null;
  readonly action: ActionView;
}

const isWorthShowing = ({ stock }: BuildingView, { buy }: OfferView) =>
  stock !== 0 && buy.refusal?.reason !== 'wrong time of day';

function choresOf({ view, art }: Ui): Chore[] {
  const { day, buildings, cauldron } = view.value;
  const photo = (id: string) => <img src={art.prop(id)} alt="" />;
  const chores: Chore[] = [{ label: t('room.cat'), picture: photo('cat'), action: day.actions.petCat }];
  for (const building of buildings) {
    for (const { name, price, text, buy } of building.offers.filter((offer) => isWorthShowing(building, offer))) {
      const label = t('offer.priced', { name, price: priceText(price) });
      chores.push({ label, note: text, picture: photo(building.id), badge: building.stock, action: buy });
    }
  }
  if (cauldron.other) {
    chores.push({
      label: cauldron.steeps ? t('room.mainPot') : t('room.steepingPot'),
      picture: cauldron.steeps ? <Icon name="flame" /> : photo('second-cauldron'),
      badge: cauldron.other.inPot,
      action: cauldron.other.use,
    });
  }
  if (day.phase !== 'open') return chores;
  return [
    ...chores,
    { label: t('room.bell'), picture: <Icon name="bell" />, action: day.actions.ringBell },
    { label: t('room.closeEarly'), picture: <Icon name="door" />, action: day.actions.closeShop },
  ];
}

function doChore(ui: Ui, { command }: ActionView): void {
  ui.dialogs.value = [];
  if (command.type === 'closeShop') closeShop(ui);
  else ui.send(command);
}

function Picture({ chore: { picture, badge } }: { chore: Chore }) {
  return (
    <>
      {picture}
      {Boolean(badge) && <span class="badge">{badge}</span>}
    </>
  );
}

export function CameraTool() {
  const ui = useUi();
  const label = t('camera.turn', { shot: shotOf(ui) });
  return (
    <Tool label={label} control="camera" onClick={() => turnCamera(ui)}>
      <Icon name="camera" />
    </Tool>
  );
}

export function RoomTools() {
  const ui = useUi();
  return (
    <div class="room-tools" role="group" aria-label={t('room.chores')} data-focus-group>
      {choresOf(ui).map((chore) => (
        <Tool
          key={chore.label}
          label={chore.note ? `${chore.label}. ${chore.note}` : chore.label}
          refusal={chore.action.refusal}
          onClick={() => doChore(ui, chore.action)}
        >
          <Picture chore={chore} />
        </Tool>
      ))}
      <CameraTool />
    </div>
  );
}

export function RoomWindow() {
  const ui = useUi();
  return (
    <Window title={t('room.chores')}>
      <div class="chores">
        {choresOf(ui).map((chore) => (
          <button
            type="button"
            key={chore.label}
            aria-disabled={chore.action.refusal !== null}
            onClick={() => doChore(ui, chore.action)}
          >
            <span class="tool wood">
              <Picture chore={chore} />
            </span>
            <span>
              <b>{chore.label}</b>{' '}
              <small>{chore.action.refusal ? refusalText(chore.action.refusal) : chore.note}</small>
            </span>
          </button>
        ))}
      </div>
      <StatusList statuses={ui.view.value.day.statuses} />
    </Window>
  );
}
