/** Windows that are only read: the credits, statuses and plain messages. */
import { StatusList } from '#src/statuses/ui/Statuses.tsx';
import { Terms } from '#src/ui/parts/Terms.tsx';
import type { DialogOf } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Window } from './Window.tsx';

const CREDITS = ['game', 'icons', 'fonts', 'libraries'] as const;

export function CreditsWindow() {
  const licences = (
    <a class="button plum" href="licences.md" download>
      {t('credits.licences')}
    </a>
  );
  return (
    <Window title={t('menu.credits')} class="broad" buttons={licences}>
      <div class="page">
        <Terms terms={CREDITS.map((part) => [t(`credits.${part}.title`), t(`credits.${part}`)])} />
      </div>
    </Window>
  );
}

export function StatusesWindow({ title, statuses }: DialogOf<'statuses'>) {
  return (
    <Window title={title} closeLabel={t('window.close')}>
      <StatusList statuses={statuses} />
    </Window>
  );
}

export function MessageWindow({ title, lines }: DialogOf<'message'>) {
  return (
    <Window title={title} closeLabel={t('window.close')}>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </Window>
  );
}
