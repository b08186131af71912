/** Picking a step of the recipe. New steps go in before the picked one, and its own can be moved or taken out. */
import type { StepEdit } from '#components/effects/mix.ts';
import type { MoveView } from '#src/brewing/view/moves.ts';
import type { Ui } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

const sentMoves = new WeakSet<MoveView>();

/** A second press before the view has caught up would name the step's old place, and so move it back. */
export function sendMove(ui: Ui, move: MoveView): void {
  if (sentMoves.has(move)) return;
  if (move.command.type === 'moveStep' && !move.refusal) sentMoves.add(move);
  ui.send(move.command);
}

export function pickStep(ui: Ui, at: number | null): void {
  const step = at === null ? undefined : ui.view.value.cauldron.steps[at];
  if (step?.isFixed) return ui.notices.add(t('refusal.steeped'), 'bad');
  ui.pickedStep.value = step ? at : null;
  if (at !== null && step) ui.notices.announce(t('said.selected', { place: at + 1, name: step.label }));
}

/** Going past the last step picks none, which is the end of the recipe. */
export function pickNeighbour(ui: Ui, direction: -1 | 1): void {
  const { steps, picked } = ui.view.value.cauldron;
  const at = (picked?.at ?? steps.length) + direction;
  if (at >= 0) pickStep(ui, at);
}

export function movePicked(ui: Ui, edit: 'earlier' | 'later'): void {
  const { picked } = ui.view.value.cauldron;
  if (picked) sendMove(ui, picked.edits[edit]);
}

export function takeOut(ui: Ui): void {
  const { steps, picked } = ui.view.value.cauldron;
  ui.send({ type: 'removeStep', at: picked?.at ?? steps.length - 1 });
}

/** The pick stays with its step. When that is taken out it passes to the next, so that a new step fills the gap. */
export function followEdit(ui: Ui, edit: StepEdit): void {
  if (ui.pickedStep.value === null) return;
  const at = edit.type === 'moveStep' ? edit.to : edit.at + Number(edit.type === 'insertStep');
  ui.pickedStep.value = at < ui.view.value.cauldron.steps.length ? at : null;
}
