/** Says whether the game is saved, and, for as long as it is not, why. */
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useShell, useUi } from '#src/ui/state.ts';
import { savingTroubleText } from '#src/ui/storage-words.ts';
import { t } from '#systems/core/rules/index.ts';

export function SaveIndicator() {
  const { state } = useShell().saveStatus.value;
  if (useUi().screen.value !== 'shop') return null;
  const isWell = state === 'saved' || state === 'saving';
  return (
    <small class="save-indicator" data-state={state}>
      <Icon name={isWell ? 'quill' : 'warning'} />
      {t(`saving.${isWell ? state : 'not'}`)}
    </small>
  );
}

export function SaveWarning() {
  const shell = useShell();
  const status = shell.saveStatus.value;
  const trouble = savingTroubleText(status);
  if (!trouble) return null;
  return (
    <div class="banner trouble" role="alert">
      <Icon name="warning" />
      <p>{trouble}</p>
      {status.state === 'other tab' && (
        <button type="button" class="button gold" onClick={() => shell.takeOver()}>
          {t('saving.takeOver')}
        </button>
      )}
      <button type="button" class="button plum" onClick={() => shell.exportSave()}>
        {t('slots.export')}
      </button>
    </div>
  );
}
