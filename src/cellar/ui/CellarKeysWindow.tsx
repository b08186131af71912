/** Rebinding the cellar's keys. */
import { BindingsWindow } from '#src/ui/menus/KeysWindow.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { useDelve } from './delve-state.ts';
import { canBindCode, capOf, USUAL_KEYS } from './keys.ts';

export function CellarKeysWindow() {
  const ui = useUi();
  return (
    <BindingsWindow
      title={t('cellar.keys')}
      keys={useDelve().keys.value}
      usual={USUAL_KEYS}
      nameOf={(control) => t(`cellar.control.${control}`)}
      labelOf={capOf}
      keyOf={({ code }) => (canBindCode(code) ? code : null)}
      onChange={(cellarKeys) => ui.setOptions({ cellarKeys })}
    />
  );
}
