/** What the interface says and opens when something happens in the game. */
import type { EventOf, GameEvent } from '#components/data/events.ts';
import type { Serial } from '#components/data/serial.ts';
import { joinPhrases, phrase } from '#rules/effects/phrase.ts';
import { logLines } from '#src/views/log.ts';
import type { Dialog, Ui } from './state.ts';
import { bondChangeText, counted, priceText, refusalText } from './words.ts';

/** An ingredient's lines wait for it to land in the pot. */
const FLIGHT_SECONDS = 0.45;
const SPOON_SECONDS = 0.15;
const GLIMPSE_MILLISECONDS = 1800;
const WINDOW_DELAY_MILLISECONDS = 700;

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
    case 'poured':
      return playback.start(logLines(event.trace), SPOON_SECONDS);
    case 'undone':
    case 'cauldronSwitched':
      return playback.start([], 0);
    case 'bottled': {
      if (ui.view.value.day.sandbox === 'puzzle') ui.open({ kind: 'puzzleResult', recipe: event.recipe });
      const found = event.coins > 0 ? `, and found ${counted(event.coins, 'coin')}` : '';
      notices.add(
        `Bottled ${counted(event.potions.length || 1, 'potion')} of potency ${event.counts.potency}${found}.`,
        'good',
      );
      return playback.start(logLines(event.trace), 0, true);
    }
    case 'greeted':
      ui.chosenCustomer.value = event.customer;
      ui.lastSale.value = null;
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
      ui.lastSale.value = event;
      if (playback.bottling.value.length > 0) playback.start([], 0);
      if (event.story) return openSoon(ui, { kind: 'story', id: event.story });
      return notices.add(customerOf(event.customer)?.thanks ?? '', 'good', event.customer);
    case 'changedMind':
      return notices.add('I don’t want it now. Though… you did make it.', 'plain', event.customer);
    case 'refunded':
      return notices.add('Well. That’s decent of you.', 'good', event.customer);
    case 'giftGiven': {
      const gift = `${event.count} ${ui.read.ingredient(event.ingredient).name}`;
      return notices.add(`A gift from ${customerOf(event.customer)?.name}: ${gift}.`, 'good');
    }
    case 'accepted':
      if (event.command.type !== 'serve') return;
      ui.lastSale.value = null;
      ui.bondChanges.value = [];
      return;
    case 'bondChanged':
      return showBondChange(ui, event);
    case 'purchased': {
      const { buildings, supplier } = ui.view.value;
      const offers = [supplier, ...buildings].flatMap((seller) => seller.offers);
      const offer = offers.find((candidate) => candidate.id === event.offer);
      return offer && notices.add(`${offer.name}: ${priceText(event.paid)}.`, 'good');
    }
    case 'statusApplied': {
      const own = ui.view.value.day.statuses.find((status) => status.id === event.status);
      return own && notices.add(`${own.name}! ${own.text}`, 'good');
    }
    case 'built': {
      glimpseRoom(ui);
      const building = ui.view.value.buildings.find((candidate) => candidate.id === event.building);
      return building && notices.add(`${building.name}: now in your shop!`, 'good');
    }
    case 'unpacked':
      return openSoon(ui, { kind: 'delivery', ingredients: event.ingredients });
    case 'phaseChanged':
      ui.chosenCustomer.value = null;
      ui.isLedgerOpen.value = true;
      ui.supplierPage.value = 'Ingredients';
      ui.lastSale.value = null;
      return playback.start([], 0);
    default:
      return;
  }
}

/** What comes of a sale is shown with the sale; anything else, at once. */
function showBondChange(ui: Ui, change: EventOf<'bondChanged'>): void {
  const isOfSale = ui.view.value.customers.some(({ id, state, outcome }) => {
    return id === change.regular && (state === 'collecting' || outcome === 'served');
  });
  if (isOfSale) ui.bondChanges.value = [...ui.bondChanges.value, change];
  else
    ui.notices.add(
      `${ui.read.customer(change.regular).name}: ♥ ${bondChangeText(change)}.`,
      change.amount > 0 ? 'good' : 'bad',
    );
}

/** Lets the room's own animation play first. Crates that are unpacked together are shown together. */
function openSoon(ui: Ui, dialog: Dialog): void {
  setTimeout(() => {
    if (ui.screen.value !== 'shop') return;
    const open = ui.dialogs.value.at(-1);
    if (open?.kind !== 'delivery' || dialog.kind !== 'delivery') return ui.open(dialog);
    ui.close();
    ui.open({ ...dialog, ingredients: [...open.ingredients, ...dialog.ingredients] });
  }, WINDOW_DELAY_MILLISECONDS / ui.options.value.animationSpeed);
}

/** The ledger steps aside for a moment, so that a new upgrade is seen arriving. */
function glimpseRoom(ui: Ui): void {
  ui.isLedgerOpen.value = false;
  setTimeout(() => {
    ui.isLedgerOpen.value = true;
  }, GLIMPSE_MILLISECONDS / ui.options.value.animationSpeed);
}
