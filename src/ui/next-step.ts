/** The one thing that moves the day on. The gold button and the E key both do it. */
import { isHearthCalling, openHearth } from '#src/hearth/ui/hearth-steps.ts';
import type { CustomerView } from '#src/orders/view/orders.ts';
import type { ActionView } from '#src/views/action.ts';
import type { GameView } from '#src/views/game.ts';
import { t } from '#systems/core/rules/index.ts';
import type { Ui } from './state.ts';
import { firstName } from './words.ts';

export interface NextStep {
  readonly label: string;
  readonly action: ActionView;
}

export function stepForOrder(customer: CustomerView): NextStep | null {
  if (customer.refund) return { label: t('step.refund'), action: customer.refund.buy };
  if (!customer.greet.refusal)
    return { label: t('step.greet', { name: firstName(customer.name) }), action: customer.greet };
  const ready = customer.order?.ready;
  if (ready && !ready.serve.refusal) return { label: t('step.handOver'), action: ready.serve };
  return customer.state === 'ordering' ? { label: t('step.accept'), action: customer.accept } : null;
}

export function stepForDay(view: GameView): NextStep | null {
  const { day, customers, festival } = view;
  const { actions } = day;
  if (day.sandbox) return null;
  if (day.toUnpack > 0) return { label: t('step.unpack'), action: actions.unpack };
  if (day.phase === 'morning')
    return { label: t(isHearthCalling(view) ? 'step.hearth' : 'step.open'), action: actions.openShop };
  if (day.phase === 'evening') return { label: t('step.sleep'), action: actions.sleep };

  if (festival && !festival.enter.refusal) return { label: t('step.enter'), action: festival.enter };
  const ready = customers.find((customer) => customer.state === 'ready');
  if (ready) return { label: t('step.greet', { name: firstName(ready.name) }), action: ready.greet };
  return day.visitsToCome + day.visitsUnderWay === 0 ? { label: t('step.close'), action: actions.closeShop } : null;
}

export const isAtLedger = (ui: Ui): boolean => ui.view.value.day.phase === 'evening' && ui.isLedgerOpen.value;

/** Asks first if the keeper seems to have forgotten to order a crate, and leads past a hearth that has not been tended. */
export function takeStep(ui: Ui, { command }: ActionView): void {
  const { day, supplier } = ui.view.value;
  const couldOrder = supplier.offers.some(({ grants, buy }) => grants === 'crate' && !buy.refusal);
  const seemsForgotten =
    command.type === 'sleep' && couldOrder && day.onOrder === 0 && day.onShelf - day.rareFinds <= day.shelfSpace;
  if (seemsForgotten) ui.open({ kind: 'noCrate' });
  else if (command.type === 'openShop' && isHearthCalling(ui.view.value)) openHearth(ui);
  else ui.send(command);
}

/** What the gold button on show does. With a ticket on show there may be nothing to do yet. */
function actionOfNextStep(ui: Ui): ActionView | undefined {
  const view = ui.view.value;
  if (isAtLedger(ui)) return view.day.actions.sleep;
  return (view.inHand ? stepForOrder(view.inHand) : stepForDay(view))?.action;
}

export function takeNextStep(ui: Ui): void {
  const action = actionOfNextStep(ui);
  if (action) takeStep(ui, action);
}

/** Turning to a customer greets them, or brings up their ticket; a second time, it hands over a potion that fits. */
export function turnTo(ui: Ui, customer: CustomerView): void {
  const wasInHand = ui.view.value.inHand?.serial === customer.serial;
  const ready = customer.order?.ready;
  if (!customer.greet.refusal) ui.send(customer.greet.command);
  else if (wasInHand && ready && !ready.serve.refusal) ui.send(ready.serve.command);
  else if (customer.order ?? customer.refund) ui.chosenCustomer.value = customer.serial;
  else if (customer.outcome === 'none') ui.notices.add(t('speech.browsing'), 'plain', customer.serial);
}

export const wantsSomething = ({ order, state }: CustomerView): boolean =>
  order !== null || state === 'ready' || state === 'complaining';

/** The one after the customer in hand, among those who want something. */
export function nextCustomer({ customers, inHand }: GameView): CustomerView | undefined {
  const wanting = customers.filter(wantsSomething);
  return wanting.at((wanting.findIndex(({ serial }) => serial === inHand?.serial) + 1) % wanting.length);
}

export function turnToNextCustomer(ui: Ui): void {
  const { inHand } = ui.view.value;
  const next = nextCustomer(ui.view.value);
  if (next && next.serial !== inHand?.serial) turnTo(ui, next);
}

export const HINT_STEPS = 3;

/** Each time, one step more: whether it can be made, a good next move, the recipe. The daily puzzle has none. */
export function askForHint(ui: Ui): void {
  const { inHand, day } = ui.view.value;
  if (!inHand?.order || day.sandbox) return;
  const given = ui.hint.value?.customer === inHand.serial ? ui.hint.value.steps : 0;
  ui.hint.value = { customer: inHand.serial, steps: Math.min(HINT_STEPS, given + 1) };
}

/** A hint belongs to one order, and is over once a potion fits it. */
export function shownHint(ui: Ui): { steps: number } | null {
  const { inHand } = ui.view.value;
  const hint = ui.hint.value;
  return inHand?.order && !inHand.order.ready && hint?.customer === inHand.serial ? hint : null;
}

export function openDesk(ui: Ui): void {
  const { desk, day } = ui.view.value;
  if (desk.isUnlocked && !day.sandbox) ui.dialogs.value = [{ kind: 'desk' }];
}

export function openLift(ui: Ui): void {
  if (ui.view.value.cellar.isOpen) ui.open({ kind: 'cellar', page: 'lift' });
}
