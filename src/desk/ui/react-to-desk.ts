/** What the interface says and remembers when something happens at the talisman desk. */
import type { EventOf, GameEvent } from '#components/core/events.ts';
import { isAtDesk, type Ui } from '#src/ui/state.ts';
import { coinsText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

/** Outside a campaign there is no save to keep progress in, so the browser keeps it. */
function rememberFreeDrawing(ui: Ui, { level, linesDrawn }: EventOf<'figureSolved'>): void {
  if (!level || !ui.view.value.day.sandbox) return;
  ui.noteProgress({ freeDrawings: { [level]: linesDrawn } });
}

export function reactToDesk(ui: Ui, event: GameEvent): void {
  const { desk, notices } = ui;
  const charmName = (id: string) => ui.read.content().charms.get(id)?.name ?? id;
  switch (event.type) {
    case 'accepted':
      // A hint that says to undo stays, and counts down.
      if (!['undoStroke', 'takeHint'].includes(event.command.type)) desk.wantsHint.value = false;
      desk.shattered.value = [];
      if (isAtDesk(ui)) notices.dropToast();
      return;
    case 'figureChosen':
      desk.aimed.value = null;
      return;
    case 'stroked':
      desk.shattered.value = event.broken;
      return;
    case 'figureSolved':
      return rememberFreeDrawing(ui, event);
    case 'charmStrengthened':
      return notices.add(t('toast.strengthened', { charm: charmName(event.id), strength: event.strength }), 'good');
    case 'charmOrdered':
      return notices.add(
        t('toast.charmOrdered', { name: ui.read.customer(event.regular).name, charm: charmName(event.id) }),
        'good',
      );
    case 'charmHandedOver':
      return notices.add(
        t('toast.charmSold', { name: ui.read.customer(event.regular).name, coins: coinsText(event.pay) }),
        'good',
      );
    default:
      return;
  }
}
