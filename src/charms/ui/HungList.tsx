/** The charms that hang, by name and from left to right. */
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { CharmPicture } from './CharmCard.tsx';

export function HungList() {
  const { charms } = useUi().view.value.hooks;
  if (charms.length === 0) return null;
  return (
    <ul class="draft-hung" aria-label={t('hooks.label')}>
      {charms.map((charm) => (
        <li key={charm.serial}>
          <CharmPicture charm={charm} /> {charm.name}
        </li>
      ))}
    </ul>
  );
}
