/** What the interface says when something happens to a charm. */
import type { GameEvent } from '#components/core/events.ts';
import type { Ui } from '#src/ui/state.ts';
import { coinsText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

export function reactToCharms(ui: Ui, event: GameEvent): void {
  const { notices, playback } = ui;
  const nameOf = (id: string) => ui.read.content().charms.get(id)?.name ?? id;
  switch (event.type) {
    case 'charmGained':
      return notices.add(t('toast.drafted', { name: nameOf(event.id), isHung: event.isHung }), 'good');
    case 'charmGiven': {
      const name = ui.read.content().customers.get(event.regular)?.name ?? t('toast.somebody');
      return notices.add(t('toast.charmGiven', { name, charm: nameOf(event.id) }), 'good');
    }
    case 'charmGrew':
      return notices.add(t('toast.charmGrew', { charm: nameOf(event.id), by: event.by }), 'good');
    case 'charmSold':
      return notices.add(t('toast.charmResold', { charm: nameOf(event.id), coins: coinsText(event.pay) }), 'good');
    case 'charmMuted':
    case 'charmMoved':
    case 'charmTakenDown':
      notices.dropToast();
      return playback.start([], 0);
    default:
      return;
  }
}
