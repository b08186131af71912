/** What the interface says and opens when something happens in the game. */
import type { GameEvent } from '#components/data/events.ts';
import type { Serial } from '#components/data/serial.ts';
import { joinPhrases, phrase } from '#rules/effects/phrase.ts';
import { logLines } from '#src/views/log.ts';
import type { Ui } from './state.ts';
import { counted, payText, priceText, refusalText } from './words.ts';

/** An ingredient's lines wait for it to land in the pot. */
const FLIGHT_SECONDS = 0.45;
const SPOON_SECONDS = 0.15;

/** Call it after the view has caught up with the events. */
export function reactTo(ui: Ui, event: GameEvent): void {
  const { notices, playback } = ui;
  const customerOf = (serial: Serial) => ui.view.value.customers.find((customer) => customer.serial === serial);

  switch (event.type) {
    case 'refused':
      return notices.add(refusalText(event.refusal), 'bad');
    case 'purchaseFailed':
      return notices.add(refusalText({ reason: 'cannot afford', missing: event.missing }), 'bad');
    case 'ingredientAdded':
      return playback.start(logLines(event.trace), FLIGHT_SECONDS);
    case 'stirred':
    case 'fired':
      return playback.start(logLines(event.trace), SPOON_SECONDS);
    case 'undone':
      return playback.start([], 0);
    case 'bottled': {
      const found = event.coins > 0 ? `, and found ${counted(event.coins, 'coin')}` : '';
      notices.add(
        `Bottled ${counted(event.potions.length, 'potion')} of potency ${event.counts.potency}${found}.`,
        'good',
      );
      return playback.start(logLines(event.trace), 0, true);
    }
    case 'greeted':
      ui.chosenCustomer.value = event.customer;
      return;
    case 'orderAccepted':
      if (customerOf(event.customer)?.outcome !== 'returning') return;
      ui.chosenCustomer.value = null;
      return notices.add('I’ll be back for it, then!', 'plain', event.customer);
    case 'declined':
      return notices.add(customerOf(event.customer)?.farewell ?? '', 'plain', event.customer);
    case 'stormedOut':
      return notices.add('I can’t wait any longer!', 'bad', event.customer);
    case 'handedBack': {
      const unmet = joinPhrases(
        event.unmet.map((check) => check.wording),
        ', ',
      );
      return notices.add(phrase`That’s not it. I asked for: ${unmet}.`, 'bad', event.customer);
    }
    case 'sold':
      notices.add(customerOf(event.customer)?.thanks ?? '', 'good', event.customer);
      return notices.add(`Paid ${counted(event.pay.total, 'coin')}: ${payText(event.pay)}.`, 'good');
    case 'purchased': {
      const offers = ui.view.value.buildings.flatMap((building) => building.offers);
      const offer = offers.find((candidate) => candidate.id === event.offer);
      return offer && notices.add(`${offer.name}: ${priceText(event.paid)}.`, 'good');
    }
    case 'statusApplied': {
      const own = ui.view.value.day.statuses.find((status) => status.id === event.status);
      return own && notices.add(`${own.name}! ${own.text}`, 'good');
    }
    case 'built': {
      const building = ui.view.value.buildings.find((candidate) => candidate.id === event.building);
      return building && notices.add(`${building.name}: now in your shop!`, 'good');
    }
    case 'unpacked':
      return showDelivery(ui, event.ingredients);
    case 'phaseChanged':
      ui.chosenCustomer.value = null;
      ui.isLedgerOpen.value = true;
      return playback.start([], 0);
    default:
      return;
  }
}

/** Crates that are unpacked together are shown together. */
function showDelivery(ui: Ui, ingredients: readonly string[]): void {
  if (ui.screen.value !== 'shop') return;
  const open = ui.dialogs.value.at(-1);
  const earlier = open?.kind === 'delivery' ? open.ingredients : [];
  if (open?.kind === 'delivery') ui.close();
  ui.open({ kind: 'delivery', ingredients: [...earlier, ...ingredients] });
}
