/** Pointing at, and clicking, the things in the room. */
import type { Hotspot, ScreenPoint } from '#components/data/stage.ts';
import { closeShop, turnTo } from '#src/ui/next-step.ts';
import { isPlaying, type Ui } from '#src/ui/state.ts';
import type { ActionView } from '#src/views/action.ts';
import type { GameView } from '#src/views/game.ts';
import { firstName, priceText } from '#src/ui/words.ts';

/** The things in the room that stand for a move in the cauldron. */
const MOVE_OF: Partial<Record<Hotspot['kind'], 'stir' | 'fire'>> = { spoon: 'stir', cauldron: 'stir', fire: 'fire' };

const DOOR_LABELS = { morning: 'Open the shop', open: 'Close the shop', evening: 'The supplier' };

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

/** What clicking would do, for the label that follows the pointer. */
export function labelOf(view: GameView, hotspot: Hotspot): string {
  if (switchAt(view, hotspot)) return 'Brew in this pot';
  switch (hotspot.kind) {
    case 'customer': {
      const customer = view.customers.find(({ serial }) => serial === hotspot.serial);
      return customer?.state === 'ready' ? `Greet ${firstName(customer.name)}` : (customer?.name ?? '');
    }
    case 'building':
    case 'teapot': {
      const building = buildingAt(view, hotspot);
      const offer = building?.offers.at(0);
      return offer ? `${offer.name}: ${priceText(offer.price)}` : (building?.name ?? '');
    }
    case 'door':
      return DOOR_LABELS[view.day.phase];
    default:
      return {
        cauldron: 'Stir',
        spoon: 'Stir',
        fire: 'Fire',
        cat: 'Pet the cat',
        bell: 'Ring for the next customer',
        rack: 'The potion rack',
        book: 'The book',
        crate: 'Unpack',
      }[hotspot.kind];
  }
}

function click(ui: Ui, hotspot: Hotspot): void {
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
      if (view.day.phase === 'open') closeShop(ui);
      else if (view.day.phase === 'morning') ui.send({ type: 'openShop' });
      else ui.isLedgerOpen.value = true;
      return;
    case 'rack':
      if (view.rack.length === 0) return ui.notices.add('Finished potions wait here.', 'plain');
      return ui.open({ kind: 'potion', serial: view.rack[0].serial });
    case 'book':
      return ui.open({ kind: 'book', page: 'Ingredients' });
    case 'cat':
      return ui.send({ type: 'petCat' });
    case 'bell':
      return ui.send({ type: 'ringBell' });
    case 'crate':
      return ui.send({ type: 'unpack' });
    case 'fire':
      return ui.send({ type: 'fire' });
    default:
      return ui.send({ type: 'stir' });
  }
}

export function listenToRoom(ui: Ui, canvas: HTMLElement, pick: (point: ScreenPoint) => Hotspot | null): void {
  const hotspotAt = ({ clientX, clientY }: MouseEvent) => (isPlaying(ui) ? pick({ x: clientX, y: clientY }) : null);

  function hover(hotspot: Hotspot | null): void {
    if (JSON.stringify(hotspot) === JSON.stringify(ui.hovered.value)) return;
    ui.hovered.value = hotspot;
    ui.pointedKey.value = hotspot && !switchAt(ui.view.value, hotspot) ? (MOVE_OF[hotspot.kind] ?? null) : null;
    canvas.style.cursor = hotspot ? 'pointer' : '';
  }

  canvas.addEventListener('pointermove', (event) => hover(event.pointerType === 'touch' ? null : hotspotAt(event)));
  canvas.addEventListener('pointerleave', () => hover(null));
  canvas.addEventListener('pointercancel', () => hover(null));
  canvas.addEventListener('click', (event) => {
    const hotspot = hotspotAt(event);
    if (hotspot) click(ui, hotspot);
    else ui.pointedKey.value = null;
  });
}
