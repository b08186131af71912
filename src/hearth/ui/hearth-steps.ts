/** The way into the hearth and out of it. Three presses of the gold button make a whole morning. */
import type { Ui } from '#src/ui/state.ts';
import type { GameView } from '#src/views/game.ts';

type HearthStep = 'arrange' | 'open' | 'leave';

/** Whether opening the shop should lead past the hearth first. */
export function isHearthCalling({ hearth }: GameView): boolean {
  return hearth !== null && !hearth.isTended && hearth.waiting > 0;
}

export function openHearth(ui: Ui): void {
  const { hearth } = ui.view.value;
  if (!hearth) return;
  ui.notices.dropToast();
  ui.dialogs.value = hearth.isReviewDue ? [{ kind: 'hearth' }, { kind: 'review' }] : [{ kind: 'hearth' }];
  if (hearth.isReviewDue) ui.send({ type: 'closeReview' });
}

export function hearthStep({ day, hearth }: GameView): HearthStep {
  if (day.phase !== 'morning') return 'leave';
  return hearth?.isTended ? 'open' : 'arrange';
}

export function takeHearthStep(ui: Ui, step = hearthStep(ui.view.value)): void {
  if (step === 'arrange') ui.send({ type: 'arrangeHearth' });
  else if (step === 'open') ui.goAndSend({ type: 'openShop' });
  else ui.close();
}
