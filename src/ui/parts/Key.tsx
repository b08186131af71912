/** The key or gamepad button for a control, shown on the button that it stands for. */
import { type Control, keyLabel, padButtonOf } from '#src/ui/controls.ts';
import { type Ui, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export type Shortcut = Control | 'menu';

/** As aria-keyshortcuts wants it. */
export function keyOf(ui: Ui, control: Shortcut | undefined): string | undefined {
  return control && (control === 'menu' ? 'Escape' : keyLabel(ui.options.value.keys[control]));
}

export function Key({ control }: { control: Shortcut | undefined }) {
  const ui = useUi();
  const device = ui.device.value;
  if (!control || device === 'touch') return null;
  if (device !== 'pad')
    return (
      <kbd aria-hidden="true" translate={false}>
        {control === 'menu' ? t('keys.escape') : keyOf(ui, control)}
      </kbd>
    );
  const button = control === 'menu' ? 'Menu' : padButtonOf(control);
  if (!button) return null;
  return (
    <kbd class={`pad pad-${button}`} aria-hidden="true" translate={false}>
      {button}
    </kbd>
  );
}
