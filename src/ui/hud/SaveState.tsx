/** Says whether the game is saved, and, for as long as it is not, why. */
import type { SaveStatus } from '#src/save/autosaver.ts';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useShell, useUi } from '#src/ui/state.ts';

const INDICATIONS: Partial<Record<SaveStatus['state'], string>> = { saved: 'Saved', saving: 'Saving…' };

export function SaveIndicator() {
  const { state } = useShell().saveStatus.value;
  if (useUi().screen.value !== 'shop') return null;
  return (
    <small class="save-indicator" data-state={state}>
      <Icon name={state in INDICATIONS ? 'quill' : 'warning'} />
      {INDICATIONS[state] ?? 'Not saving'}
    </small>
  );
}

function troubleOf(status: SaveStatus): string | null {
  switch (status.state) {
    case 'other tab':
      return 'Another tab has played on in this shop, so this one is not saving.';
    case 'no storage':
      return 'This browser lets the game store nothing. Export your game to keep it.';
    case 'failed':
      return `Saving failed (${status.cause}). Your earlier progress is safe; export your game to keep the rest.`;
    default:
      return null;
  }
}

export function SaveWarning() {
  const shell = useShell();
  const status = shell.saveStatus.value;
  const trouble = troubleOf(status);
  if (!trouble) return null;
  return (
    <div class="banner trouble" role="alert">
      <Icon name="warning" />
      <p>{trouble}</p>
      {status.state === 'other tab' && (
        <button type="button" class="button gold" onClick={() => shell.takeOver()}>
          Take over here
        </button>
      )}
      <button type="button" class="button plum" onClick={() => shell.exportSave()}>
        Export
      </button>
    </div>
  );
}
