/** A button for each chore in the room. A window has them all, and the wide layout a short row of the timeliest. */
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
import { Key } from '#src/ui/parts/Key.tsx';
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
  /** Once the row has no room for all: whether this is its time of day, and whether something waits there. */
  readonly isTimely?: boolean;
  readonly isWaiting?: boolean;
  readonly start: () => void;
}

/** With the camera, the first day's five buttons. */
const PLACES_IN_ROW = 4;

const isWorthShowing = ({ stock }: BuildingView, { buy }: OfferView) =>
  stock !== 0 && buy.refusal?.reason !== 'wrong time of day';

function choresOf(ui: Ui): Chore[] {
  const { view, art } = ui;
  const { day, buildings, cauldron, desk, hearth, cellar } = view.value;
  const doing = ({ command, refusal }: ActionView) => ({ refusal, start: () => ui.send(command) });
  const photo = (id: string) => <img src={art.prop(id)} alt="" />;
  const chores: Chore[] = [
    { label: t('room.cat'), picture: photo('cat'), isWaiting: !day.catPetted, ...doing(day.actions.petCat) },
  ];
  for (const building of buildings) {
    for (const { name, price, text, buy } of building.offers.filter((offer) => isWorthShowing(building, offer))) {
      const label = t('offer.priced', { name, price: priceText(price) });
      const { id, stock } = building;
      const key = `${id} ${name}`;
      const isHarvest = stock !== null;
      chores.push({
        key,
        label,
        note: text,
        picture: photo(id),
        badge: stock,
        isHarvest,
        isTimely: !isHarvest,
        isWaiting: isHarvest,
        ...doing(buy),
      });
    }
  }
  if (cauldron.other) {
    chores.push({
      label: cauldron.steeps ? t('room.mainPot') : t('room.steepingPot'),
      picture: cauldron.steeps ? <Icon name="flame" /> : photo('second-cauldron'),
      badge: cauldron.other.inPot,
      isTimely: cauldron.steeps || day.phase === 'evening',
      isWaiting: cauldron.other.inPot > 0,
      ...doing(cauldron.other.use),
    });
  }
  if (desk.isUnlocked) {
    chores.push({
      label: t('room.desk'),
      picture: photo('desk'),
      badge: desk.ordersWaiting,
      control: 'desk',
      isTimely: day.phase === 'evening',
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
      isTimely: day.phase === 'morning',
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
      isTimely: day.phase === 'evening',
      refusal: null,
      start: () => openLift(ui),
    });
  }
  if (day.phase !== 'open') return chores;
  return [
    ...chores,
    { label: t('room.bell'), picture: <Icon name="bell" />, isTimely: true, ...doing(day.actions.ringBell) },
    {
      label: t('room.closeEarly'),
      picture: <Icon name="door" />,
      refusal: null,
      start: () => ui.send({ type: 'closeShop' }),
    },
  ];
}

/** In the row, one button does the whole harvest. */
function withOneHarvest(chores: Chore[]): Chore[] {
  const harvests = chores.filter(({ isHarvest }) => isHarvest);
  if (harvests.length < 2) return chores;
  const affordable = harvests.filter(({ refusal }) => !refusal);
  const wholeHarvest: Chore = {
    label: t('room.harvest'),
    note: harvests.map(({ label }) => label).join('. '),
    picture: harvests[0].picture,
    isWaiting: true,
    badge: harvests.reduce((ripe, { badge }) => ripe + (badge ?? 0), 0),
    refusal: affordable.length > 0 ? null : harvests[0].refusal,
    start() {
      for (const { start } of affordable) start();
    },
  };
  const shown = chores.filter((chore) => !chore.isHarvest || chore === harvests[0]);
  return shown.map((chore) => (chore.isHarvest ? wholeHarvest : chore));
}

/** All of them while they fit; after that the timely ones, and a button for the window. */
function choresInRow(ui: Ui): Chore[] {
  const chores = withOneHarvest(choresOf(ui));
  const hasStandingStatuses = ui.view.value.day.statuses.some(({ isNews }) => !isNews);
  if (chores.length <= PLACES_IN_ROW && !hasStandingStatuses) return chores;
  const wanted = new Set([
    ...chores.filter(({ isTimely }) => isTimely),
    ...chores.filter(({ isWaiting }) => isWaiting),
  ]);
  const shown = chores.filter((chore) => [...wanted].slice(0, PLACES_IN_ROW - 1).includes(chore));
  const more: Chore = {
    label: t('room.more'),
    picture: <Icon name="broom" />,
    badge: chores.filter((chore) => chore.badge && !shown.includes(chore)).length,
    refusal: null,
    start: () => ui.open({ kind: 'room' }),
  };
  return [...shown, more];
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
  if (ui.view.value.festival?.contest) return null;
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
              <Key control={chore.control} />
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
