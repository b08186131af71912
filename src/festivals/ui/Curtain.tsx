/** What is seen on stage until the contest's screens and its green have loaded. */
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export function Curtain() {
  return (
    <div class="starting curtain">
      <h1>{useUi().view.value.festival?.title}</h1>
      <p role="status">{t('festival.loading')}</p>
    </div>
  );
}
