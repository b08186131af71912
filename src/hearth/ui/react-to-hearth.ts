/** What the interface says when something happens at the hearth. */
import type { GameEvent } from '#components/core/events.ts';
import type { Ui } from '#src/ui/state.ts';
import { listed, t } from '#systems/core/rules/index.ts';

function toastFor({ read, view }: Ui, event: GameEvent): string | null {
  const { remedies, skills } = read.content();
  switch (event.type) {
    case 'hearthArranged':
      return t('toast.arranged', { waiting: view.value.hearth?.waiting ?? 0 });
    case 'habitKept':
      return t('toast.habit', { name: remedies.get(event.id)?.name ?? '' });
    case 'skillLearned':
      return t('toast.skill', { name: skills.get(event.id)?.name ?? '' });
    case 'sweetheartChosen':
      return event.regular === ''
        ? t('toast.parted')
        : t('toast.sweetheart', { name: read.customer(event.regular).name });
    case 'hookCharged': {
      const name = view.value.hooks.charms.at(event.hook)?.name;
      return name ? t('toast.charged', { name, charge: event.charge }) : null;
    }
    case 'awarenessGrew':
      return view.value.hearth && t('toast.awareness', { awareness: event.awareness });
    case 'hearthSettled': {
      const gifts = listed(event.gifts.map((id) => read.ingredient(id).name));
      if (!view.value.hearth) return null;
      return t('toast.settled', { left: event.left, hasGifts: gifts !== '', gifts });
    }
    default:
      return null;
  }
}

export function reactToHearth(ui: Ui, event: GameEvent): void {
  const toast = toastFor(ui, event);
  if (toast) ui.notices.add(toast, 'good');
  if (event.type !== 'towerPowered' && event.type !== 'towerDimmed') return;
  const tower = ui.view.value.hearth && ui.read.hearth().towers.find(({ serial }) => serial === event.tower);
  if (tower) ui.notices.announce(t(`said.${event.type}`, { name: tower.name }));
}
