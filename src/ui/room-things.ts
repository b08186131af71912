/** The things in the room that can be clicked: what each is called, and what it does. */
import type { Hotspot } from '#components/core/stage.ts';
import { openHearth } from '#src/hearth/ui/hearth-steps.ts';
import type { ActionView } from '#src/views/action.ts';
import type { GameView } from '#src/views/game.ts';
import { t } from '#systems/core/rules/index.ts';
import { openDesk, openLift, takeStep, turnTo } from './next-step.ts';
import type { Ui } from './state.ts';
import { firstName, priceText } from './words.ts';

/** The things in the room that stand for a move in the cauldron. */
const MOVE_OF: Partial<Record<Hotspot['kind'], 'stir' | 'fire'>> = { spoon: 'stir', cauldron: 'stir', fire: 'fire' };

const HARMLESS: readonly Hotspot['kind'][] = [
  'customer',
  'cat',
  'book',
  'desk',
  'hearth',
  'lift',
  'rack',
  'crate',
  'bell',
];

/** True for what spends or changes something, and so is previewed by a first tap. */
export const hasConsequences = (hotspot: Hotspot): boolean => !HARMLESS.includes(hotspot.kind);

export const keyOfThing = (hotspot: Hotspot | null): string =>
  hotspot && 'serial' in hotspot ? `${hotspot.kind} ${hotspot.serial}` : (hotspot?.kind ?? '');

function buildingAt({ buildings }: GameView, hotspot: Hotspot) {
  return buildings.find(({ id, serial }) => ('serial' in hotspot ? serial === hotspot.serial : id === hotspot.kind));
}

/** Switching to the cauldron that is not in use, if that is what this is. */
function switchAt({ cauldron: { other } }: GameView, hotspot: Hotspot): ActionView | null {
  if (!other) return null;
  const isOther =
    other.building === null ? hotspot.kind in MOVE_OF : 'serial' in hotspot && hotspot.serial === other.building;
  return isOther ? other.use : null;
}

export const isStirring = (view: GameView, hotspot: Hotspot): boolean =>
  MOVE_OF[hotspot.kind] === 'stir' && !switchAt(view, hotspot);

/** What clicking would do, for the label that follows the pointer. */
export function labelOf(view: GameView, hotspot: Hotspot): string {
  if (switchAt(view, hotspot)) return t('room.otherPot');
  switch (hotspot.kind) {
    case 'customer': {
      const customer = view.customers.find(({ serial }) => serial === hotspot.serial);
      return customer?.state === 'ready' ? t('step.greet', { name: firstName(customer.name) }) : (customer?.name ?? '');
    }
    case 'building':
    case 'teapot': {
      const building = buildingAt(view, hotspot);
      const offer = building?.offers.at(0);
      return offer ? t('offer.priced', { name: offer.name, price: priceText(offer.price) }) : (building?.name ?? '');
    }
    case 'door':
      return t(`room.door.${view.day.phase}`);
    default:
      return t(`room.${hotspot.kind}`);
  }
}

export function pressThing(ui: Ui, hotspot: Hotspot): void {
  const view = ui.view.value;
  const otherPot = switchAt(view, hotspot);
  if (otherPot) return ui.send(otherPot.command);
  switch (hotspot.kind) {
    case 'customer': {
      const customer = view.customers.find(({ serial }) => serial === hotspot.serial);
      return customer && turnTo(ui, customer);
    }
    case 'building':
    case 'teapot': {
      const offer = buildingAt(view, hotspot)?.offers.at(0);
      return offer && ui.send(offer.buy.command);
    }
    case 'door':
      if (view.day.sandbox) return;
      if (view.day.phase === 'open') ui.send({ type: 'closeShop' });
      else if (view.day.phase === 'morning') takeStep(ui, view.day.actions.openShop);
      else ui.isLedgerOpen.value = true;
      return;
    case 'rack':
      if (view.rack.length === 0) return ui.notices.add(t('room.emptyRack'), 'plain');
      return ui.open({ kind: 'potion', serial: view.rack[0].serial });
    case 'book':
      return ui.open({ kind: 'book', page: 'ingredients' });
    case 'desk':
      return openDesk(ui);
    case 'hearth':
      return openHearth(ui);
    case 'lift':
      return openLift(ui);
    case 'cat':
      return ui.send({ type: 'petCat' });
    case 'bell':
      return ui.send({ type: 'ringBell' });
    case 'crate':
      return ui.send({ type: 'unpack' });
    case 'fire':
      return ui.send(view.cauldron.moves.fire.command);
    default:
      return ui.send(view.cauldron.moves.stir.command);
  }
}

/** Lights the thing up, labels it, and previews the move that it stands for. */
export function pointAt(ui: Ui, hotspot: Hotspot | null): void {
  ui.hovered.value = hotspot;
  const view = ui.view.value;
  const isPotAtWork = hotspot && view.cauldron.inPot.length > 0 && !switchAt(view, hotspot);
  ui.pointedKey.value = isPotAtWork ? (MOVE_OF[hotspot.kind] ?? null) : null;
}
