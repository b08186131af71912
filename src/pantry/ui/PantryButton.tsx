/** The way to the pantry, which shows once something is in it. */
import { Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export function openPantry(ui: Ui): void {
  if (ui.view.value.pantry.kinds > 0) ui.open({ kind: 'pantry' });
}

export function PantryButton() {
  const ui = useUi();
  const { kinds, isLocked } = ui.view.value.pantry;
  if (kinds === 0) return null;
  const isWide = ui.layout.value === 'wide';
  return (
    <Button
      class={isWide ? `button ${isLocked ? 'plum' : 'teal'} pantry-button` : 'tool wood pantry-button'}
      label={t('pantry.button.label', { kinds, isLocked })}
      control="pantry"
      onClick={() => openPantry(ui)}
    >
      <Icon name="pantry" />
      {isWide && t('pantry.button')}
      <span class="badge">{isLocked ? <Icon name="lock" /> : kinds}</span>
    </Button>
  );
}
