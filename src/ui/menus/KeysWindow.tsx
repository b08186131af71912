/** Rebinding the keys. */
import { useState } from 'preact/hooks';
import { t } from '#rules/text.ts';
import {
  CARD_CONTROLS,
  CONTROLS,
  type Control,
  canBind,
  isCardControl,
  keyLabel,
  keyNameOf,
  rebind,
  USUAL_BINDINGS,
} from '#src/ui/controls.ts';
import { useUi } from '#src/ui/state.ts';
import { Choice, Window } from './Window.tsx';

function nameOf(control: Control): string {
  if (!isCardControl(control)) return t(`control.${control}`);
  return t('control.card', { place: CARD_CONTROLS.indexOf(control) + 1 });
}

export function KeysWindow() {
  const ui = useUi();
  const { keys } = ui.options.value;
  const [awaited, setAwaited] = useState<Control | null>(null);
  const [report, setReport] = useState('');

  function listen(control: Control, button: HTMLElement): void {
    // Safari does not focus a button that is clicked.
    button.focus();
    setAwaited(control);
  }

  function take(event: KeyboardEvent): void {
    if (!awaited || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    const key = keyNameOf(event);
    if (key === 'Escape') return setAwaited(null);
    if (!canBind(key) || event.ctrlKey || event.metaKey || event.altKey) {
      return setReport(t('keys.reserved'));
    }
    const rival = CONTROLS.find((control) => control !== awaited && keys[control] === key);
    ui.setOptions({ keys: rebind(keys, awaited, key) });
    setReport(rival ? t('keys.swapped', { control: nameOf(rival), key: keyLabel(keys[awaited]) }) : '');
    setAwaited(null);
  }

  const reset = <Choice onClick={() => ui.setOptions({ keys: USUAL_BINDINGS })}>{t('keys.reset')}</Choice>;
  return (
    <Window title={t('keys.title')} class="broad" buttons={reset} note={report || t('keys.how')}>
      <div class="bindings">
        {CONTROLS.map((control) => (
          <button
            type="button"
            key={control}
            aria-pressed={control === awaited}
            onClick={(event) => listen(control, event.currentTarget)}
            onKeyDown={take}
            onBlur={() => setAwaited(null)}
          >
            <span>{nameOf(control)}</span> <b>{control === awaited ? t('keys.waiting') : keyLabel(keys[control])}</b>
          </button>
        ))}
      </div>
    </Window>
  );
}
