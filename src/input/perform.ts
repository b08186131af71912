/** What each control does, whichever key or gamepad button it was reached by. */
import { laidOut } from '#src/brewing/ui/hand-order.ts';
import { movePicked, pickNeighbour, pickStep, takeOut } from '#src/brewing/ui/picking.ts';
import { isAtCeremony } from '#src/festivals/ui/late-stage.ts';
import { openHearth, takeHearthStep } from '#src/hearth/ui/hearth-steps.ts';
import { openCharms } from '#src/charms/ui/HookRail.tsx';
import { openPantry } from '#src/pantry/ui/PantryButton.tsx';
import { isAtScene } from '#src/story/ui/late-story.ts';
import { turnCamera } from '#src/ui/camera.ts';
import { type Action, CARD_CONTROLS } from '#src/ui/controls.ts';
import { askForHint, isAtLedger, openDesk, openLift, takeNextStep, turnToNextCustomer } from '#src/ui/next-step.ts';
import { isRepeating } from '#src/ui/repeating.ts';
import { isFighting, isPlaying, type Ui } from '#src/ui/state.ts';
import { GestureGate } from './gesture-gate.ts';

/** Windows that only need acknowledging, so the control for the next step closes them. */
const PASSING_WINDOWS = ['delivery', 'story', 'review'];

const gates = new WeakMap<Ui, GestureGate>();

function isNewGesture(ui: Ui, control: string, time: number): boolean {
  const gate = gates.get(ui) ?? new GestureGate();
  gates.set(ui, gate);
  return gate.admits({ time, source: control, repeatable: isRepeating(control) ? control : null });
}

function performInShop(ui: Ui, control: Exclude<Action, 'menu'>): void {
  if (control === 'next') return takeNextStep(ui);
  if (control === 'book') return ui.open({ kind: 'book', page: 'ingredients' });
  if (control === 'desk') return openDesk(ui);
  if (control === 'hearth') return openHearth(ui);
  if (control === 'lift') return openLift(ui);
  if (control === 'charms') return openCharms(ui);
  if (control === 'skip') return ui.skipAnimations();
  // The ledger hides the room and the cauldron, and nothing should happen to them unseen.
  if (isAtLedger(ui)) return;
  if (control === 'hint') return askForHint(ui);
  if (control === 'camera') return turnCamera(ui);
  if (control === 'customer') return turnToNextCustomer(ui);
  if (control === 'pantry') return openPantry(ui);
  performAtPot(ui, control);
}

const LEFT_AT_THE_SHOP: readonly Action[] = ['desk', 'hearth', 'lift', 'camera', 'customer'];

function performOnStage(ui: Ui, control: Exclude<Action, 'menu'>): void {
  if (LEFT_AT_THE_SHOP.includes(control)) return;
  if (!isAtCeremony(ui.view.value) || control === 'book' || control === 'skip') performInShop(ui, control);
  else if (control === 'next') ui.stage.presses.value++;
}

function performInScene(ui: Ui, control: Action): void {
  if (control === 'next') ui.story.presses.value++;
  else if (control === 'book') ui.open({ kind: 'book', page: 'story' });
}

function performAtPot(ui: Ui, control: Action): void {
  if (control === 'pickEarlier' || control === 'pickLater') return pickNeighbour(ui, control === 'pickLater' ? 1 : -1);
  if (control === 'moveEarlier' || control === 'moveLater')
    return movePicked(ui, control === 'moveLater' ? 'later' : 'earlier');
  if (control === 'takeOut') return takeOut(ui);
  if (control === 'undo' || control === 'redo' || control === 'brew') return ui.send({ type: control });
  if (control === 'stir' || control === 'stirWell' || control === 'fire')
    return ui.send(ui.view.value.cauldron.moves[control].command);
  const card = laidOut(ui.view.value.hand, ui.sought.value).find((_, place) => CARD_CONTROLS[place] === control);
  if (card) ui.send(card.move.command);
}

function performAtDesk(ui: Ui, control: Action): boolean {
  if (control === 'undo' || control === 'redo') ui.send({ type: `${control}Stroke` });
  else if (control === 'hint') ui.desk.wantsHint.value = true;
  else return false;
  return true;
}

/** Returns false if the control means nothing at present. */
export function perform(ui: Ui, control: Action, time = performance.now()): boolean {
  const open = ui.dialogs.value.at(-1);
  if (!isNewGesture(ui, control, time)) return false;
  if (open?.kind === 'desk') return performAtDesk(ui, control);
  if (open?.kind === 'hearth' && control === 'next') takeHearthStep(ui);
  else if (open?.kind === control && (control === 'hearth' || control === 'pantry' || control === 'charms')) ui.close();
  else if (open && control === 'next' && PASSING_WINDOWS.includes(open.kind)) ui.close();
  else if (open || !isPlaying(ui)) return false;
  else if (control === 'menu' && ui.view.value.cauldron.picked && ui.device.value === 'keys') pickStep(ui, null);
  else if (control === 'menu') ui.open({ kind: 'pause' });
  else if (isFighting(ui)) return false;
  else if (ui.view.value.festival?.contest) performOnStage(ui, control);
  else if (isAtScene(ui)) performInScene(ui, control);
  else performInShop(ui, control);
  return true;
}
