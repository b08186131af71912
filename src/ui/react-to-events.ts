/** What the interface says and opens when something happens in the game. */
import type { EventOf, GameEvent } from '#components/core/events.ts';
import type { Serial } from '#components/core/serial.ts';
import { isAtCeiling, isGreat } from '#src/brewing/ui/great-potion.ts';
import { followEdit } from '#src/brewing/ui/picking.ts';
import { reactToCharms } from '#src/charms/ui/react-to-charms.ts';
import { logLines } from '#src/brewing/view/log.ts';
import { listed, phraseOf, t } from '#systems/core/rules/index.ts';
import { joinPhrases } from '#systems/effects/rules/index.ts';
import { isAtHearth, type Ui } from './state.ts';
import { bondChangeText, priceText, refusalText } from './words.ts';

/** An ingredient's lines wait for it to land in the pot. */
const FLIGHT_SECONDS = 0.45;
const SPOON_SECONDS = 0.15;
const GLIMPSE_MILLISECONDS = 1800;
const WINDOW_DELAY_MILLISECONDS = 700;
/** After these the picked place holds another step, or the player has turned to something else. */
const ENDS_PICK: readonly GameEvent['type'][] = [
  'poured',
  'undone',
  'redone',
  'bottled',
  'cauldronSwitched',
  'phaseChanged',
];

/** Call it after the view has caught up with the events. */
export function reactTo(ui: Ui, event: GameEvent): void {
  const { notices, playback } = ui;
  const customerOf = (serial: Serial) => ui.view.value.customers.find((customer) => customer.serial === serial);

  if (ENDS_PICK.includes(event.type)) ui.pickedStep.value = null;

  switch (event.type) {
    case 'refused':
      // A key may still be down as the keeper comes upstairs.
      if (event.command.type === 'control') return;
      return notices.add(refusalText(event.refusal), 'bad');
    case 'purchaseFailed':
      return notices.add(refusalText({ reason: 'cannot afford', missing: event.missing }), 'bad');
    case 'ingredientAdded':
      return playback.start(logLines(event.trace), FLIGHT_SECONDS);
    case 'stirred':
    case 'fired':
    case 'poured':
      return playback.start(logLines(event.trace), SPOON_SECONDS);
    case 'stepEdited':
      followEdit(ui, event.edit);
      return playback.start([], 0);
    case 'undone':
    case 'redone':
    case 'cauldronSwitched':
      return playback.start([], 0);
    case 'bottled':
      if (!ui.view.value.festival?.contest) return showBottling(ui, event);
      // On stage the judge has the first word, unless there is nothing left to judge.
      if (isAtCeiling(event.counts)) ui.triumph.value = { potency: event.counts.potency };
      return playback.start([], 0);
    case 'contestStep':
      ui.hint.value = null;
      return notices.dropToast();
    case 'greeted':
      ui.chosenCustomer.value = event.customer;
      ui.lastSale.value = null;
      ui.sought.value = null;
      return;
    case 'orderAccepted':
      if (customerOf(event.customer)?.outcome !== 'returning') return;
      ui.chosenCustomer.value = null;
      return notices.add(t('speech.returning'), 'plain', event.customer);
    case 'declined':
      return notices.add(customerOf(event.customer)?.farewell ?? '', 'plain', event.customer);
    case 'stormedOut':
      return notices.add(t('speech.stormedOut'), 'bad', event.customer);
    case 'handedBack': {
      const unmet = joinPhrases(
        event.unmet.map((check) => check.wording),
        t('list.separator'),
      );
      return notices.add(phraseOf('speech.handedBack', { unmet }), 'bad', event.customer);
    }
    case 'sold':
      ui.lastSale.value = event;
      notices.dropToast();
      if (playback.bottling.value.length > 0) playback.start([], 0);
      if (event.story) return;
      return notices.add(customerOf(event.customer)?.thanks ?? '', 'good', event.customer);
    case 'changedMind':
      return notices.add(t('speech.changedMind'), 'plain', event.customer);
    case 'refunded':
      return notices.add(t('speech.refunded'), 'good', event.customer);
    case 'giftGiven': {
      const gift = { count: event.count, ingredient: ui.read.ingredient(event.ingredient).name };
      return notices.add(t('toast.gift', { ...gift, name: customerOf(event.customer)?.name ?? '' }), 'good');
    }
    case 'accepted':
      ui.revision.value++;
      if (isAtHearth(ui)) notices.dropToast();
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
      return offer && notices.add(t('toast.bought', { name: offer.name, price: priceText(event.paid) }), 'good');
    }
    case 'statusApplied': {
      const own = ui.view.value.day.statuses.find((status) => status.id === event.status);
      return own && notices.add(t('toast.status', { name: own.name, text: own.text }), 'good');
    }
    case 'built': {
      glimpseRoom(ui);
      const building = ui.view.value.buildings.find((candidate) => candidate.id === event.building);
      return building && notices.add(t('toast.built', { name: building.name }), 'good');
    }
    case 'cardsDisplaced': {
      const names = listed(event.ingredients.map((id) => ui.read.ingredient(id).name));
      return notices.add(t('toast.displaced', { names }), 'plain');
    }
    case 'unpacked':
      return showDelivery(ui, event.ingredients);
    case 'phaseChanged':
      ui.chosenCustomer.value = null;
      ui.isLedgerOpen.value = true;
      ui.supplierPage.value = 'crates';
      ui.consideredCrate.value = null;
      ui.sought.value = null;
      ui.lastSale.value = null;
      return playback.start([], 0);
    default:
      return reactToCharms(ui, event);
  }
}

function showBottling(ui: Ui, event: EventOf<'bottled'>): void {
  const { counts, recipe, coins, potions, trace } = event;
  const { day, inHand } = ui.view.value;
  const bottles = potions.length || 1;
  const lines = logLines(trace);
  ui.playback.start(lines, 0, { counts, steps: ui.read.steps(recipe) });
  ui.notices.add(t('toast.bottled', { bottles, potency: counts.potency, coins }), 'good');
  if (day.sandbox === 'puzzle') return ui.open({ kind: 'puzzleResult', recipe });
  const isKept = isAtCeiling(counts);
  if (!isKept && !isGreat(event, inHand?.order ?? null)) return;
  const play = () => (ui.triumph.value = { potency: counts.potency });
  // The charms have their say first.
  if (lines.some(({ hook, hasRun }) => hook !== undefined && hasRun)) ui.playback.endWith({ play, isKept });
  else play();
}

/** What comes of a sale is shown with the sale; anything else, at once. */
function showBondChange(ui: Ui, change: EventOf<'bondChanged'>): void {
  const isOfSale = ui.view.value.customers.some(({ id, state, outcome }) => {
    return id === change.regular && (state === 'collecting' || outcome === 'served');
  });
  if (isOfSale) ui.bondChanges.value = [...ui.bondChanges.value, change];
  else
    ui.notices.add(
      t('toast.bond', { name: ui.read.customer(change.regular).name, change: bondChangeText(change) }),
      change.amount > 0 ? 'good' : 'bad',
    );
}

/** Lets the room's own animation play first. Crates that are unpacked together are shown together. */
function showDelivery(ui: Ui, ingredients: readonly string[]): void {
  setTimeout(() => {
    if (ui.screen.value !== 'shop') return;
    const open = ui.dialogs.value.at(-1);
    if (open?.kind !== 'delivery') return ui.open({ kind: 'delivery', ingredients });
    ui.close();
    ui.open({ ...open, ingredients: [...open.ingredients, ...ingredients] });
  }, WINDOW_DELAY_MILLISECONDS / ui.options.value.animationSpeed);
}

/** The ledger steps aside for a moment, so that a new upgrade is seen arriving. */
function glimpseRoom(ui: Ui): void {
  ui.isLedgerOpen.value = false;
  setTimeout(() => {
    ui.isLedgerOpen.value = true;
  }, GLIMPSE_MILLISECONDS / ui.options.value.animationSpeed);
}
