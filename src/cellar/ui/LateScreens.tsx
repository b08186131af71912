/** What stands in the shop's interface for each of the cellar's screens. */
import { Window } from '#src/ui/menus/Window.tsx';
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export function CellarHud() {
  const parts = useUi().cellar.useParts();
  return parts && <parts.Hud />;
}

export function CellarGuide() {
  const parts = useUi().cellar.useParts();
  return parts && <parts.Guide />;
}

export function CellarWindow(dialog: DialogOf<'cellar'>) {
  const parts = useUi().cellar.useParts();
  return parts ? <parts.Window {...dialog} /> : <Window title={t('cellar.lift')}>{t('cellar.loading')}</Window>;
}
