/** A button for each chore in the room: in a row where there is space, and else in a window of their own. */
import type { ComponentChildren } from 'preact';
import { openHearth } from '#src/hearth/ui/hearth-steps.ts';
import { StatusList } from '#src/statuses/ui/Statuses.tsx';
import type { BuildingView, OfferView } from '#src/supplier/view/offers.ts';
import { shotOf, turnCamera } from '#src/ui/camera.ts';
import type { Control } from '#src/ui/controls.ts';
import { Window } from '#src/ui/menus/Window.tsx';
import { openDesk, openLift } from '#src/ui/next-step.ts';
import { Tool } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { priceText, refusalText } from '#src/ui/words.ts';
import type { ActionView } from '#src/views/action.ts';
import type { Refusal } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';

interface Chore {
  /** Given where the label may not be unique, as with two planters. */
  readonly key?: string;
  readonly label: string;
  readonly note?: string;
  readonly picture: ComponentChildren;
  readonly badge?: number | null;
  readonly control?: Control;
  readonly refusal: Refusal | null;
  readonly isHarvest?: boolean;
  /** There is only something to look at just now, so it keeps out of the row. */
  readonly isIdle?: boolean;
  readonly start: () => void;
}

const isWorthShowing = ({ stock }: BuildingView, { buy }: OfferView) =>
  stock !== 0 && buy.refusal?.reason !== 'wrong time of day';

function choresOf(ui: Ui): Chore[] {
  const { view, art } = ui;
  const { day, buildings, cauldron, desk, hearth, cellar } = view.value;
  const doing = ({ command, refusal }: ActionView) => ({ refusal, start: () => ui.send(command) });
  const photo = (id: string) => <img src={art.prop(id)} alt="" />;
  const chores: Chore[] = [{ label: t('room.cat'), picture: photo('cat'), ...doing(day.actions.petCat) }];
  for (const building of buildings) {
    for (const { name, price, text, buy } of building.offers.filter((offer) => isWorthShowing(building, offer))) {
      const label = t('offer.priced', { name, price: priceText(price) });
      const { id, stock } = building;
      const key = `${id} ${name}`;
      const isHarvest = stock !== null;
      chores.push({ key, label, note: text, picture: photo(id), badge: stock, isHarvest, ...doing(buy) });
    }
  }
  if (cauldron.other) {
    chores.push({
      label: cauldron.steeps ? t('room.mainPot') : t('room.steepingPot'),
      picture: cauldron.steeps ? <Icon name="flame" /> : photo('second-cauldron'),
      badge: cauldron.other.inPot,
      ...doing(cauldron.other.use),
    });
  }
  if (desk.isUnlocked) {
    chores.push({
      label: t('room.desk'),
      picture: photo('desk'),
      badge: desk.ordersWaiting,
      control: 'desk',
      refusal: null,
      start: () => openDesk(ui),
    });
  }
  if (hearth) {
    chores.push({
      label: t('room.hearth'),
      picture: <img src={art.tower('sleep', true)} alt="" />,
      badge: hearth.waiting,
      control: 'hearth',
      isIdle: day.phase !== 'morning',
      refusal: null,
      start: () => openHearth(ui),
    });
  }
  if (cellar.isOpen) {
    chores.push({
      label: t('room.lift'),
      picture: <Icon name="lift" />,
      badge: cellar.errandsReady,
      control: 'lift',
      isIdle: day.phase !== 'evening' && cellar.errandsReady === 0,
      refusal: null,
      start: () => openLift(ui),
    });
  }
  if (day.phase !== 'open') return chores;
  return [
    ...chores,
    { label: t('room.bell'), picture: <Icon name="bell" />, ...doing(day.actions.ringBell) },
    {
      label: t('room.closeEarly'),
      picture: <Icon name="door" />,
      refusal: null,
      start: () => ui.send({ type: 'closeShop' }),
    },
  ];
}

/** A full shop has too many chores for a row, so one button does the whole harvest. */
function choresInRow(ui: Ui): Chore[] {
  const chores = choresOf(ui).filter(({ isIdle }) => !isIdle);
  const harvests = chores.filter(({ isHarvest }) => isHarvest);
  if (harvests.length < 2) return chores;
  const affordable = harvests.filter(({ refusal }) => !refusal);
  const wholeHarvest: Chore = {
    label: t('room.harvest'),
    note: harvests.map(({ label }) => label).join('. '),
    picture: harvests[0].picture,
    badge: harvests.reduce((ripe, { badge }) => ripe + (badge ?? 0), 0),
    refusal: affordable.length > 0 ? null : harvests[0].refusal,
    start() {
      for (const { start } of affordable) start();
    },
  };
  const shown = chores.filter((chore) => !chore.isHarvest || chore === harvests[0]);
  return shown.map((chore) => (chore.isHarvest ? wholeHarvest : chore));
}

function doChore(ui: Ui, chore: Chore): void {
  ui.dialogs.value = [];
  chore.start();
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
      {choresInRow(ui).map((chore) => (
        <Tool
          key={chore.key ?? chore.label}
          label={chore.note ? `${chore.label}. ${chore.note}` : chore.label}
          control={chore.control}
          refusal={chore.refusal}
          onClick={() => doChore(ui, chore)}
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
            key={chore.key ?? chore.label}
            aria-disabled={chore.refusal !== null}
            onClick={() => doChore(ui, chore)}
          >
            <span class="tool wood">
              <Picture chore={chore} />
            </span>
            <span>
              <b>{chore.label}</b> <small>{chore.refusal ? refusalText(chore.refusal) : chore.note}</small>
            </span>
          </button>
        ))}
      </div>
      <StatusList statuses={ui.view.value.day.statuses} />
    </Window>
  );
}
