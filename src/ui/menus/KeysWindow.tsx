/** Rebinding the keys. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { standardPads } from '#src/input/pads/standard-pads.ts';
import {
  canBind,
  CARD_CONTROLS,
  type Control,
  holderOf,
  isCardControl,
  keyLabel,
  type KeyName,
  keyNameOf,
  type KeysOf,
  rebind,
  USUAL_BINDINGS,
} from '#src/ui/controls.ts';
import { keyCaps } from '#src/ui/key-caps.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

function nameOfControl(control: Control): string {
  if (!isCardControl(control)) return t(`control.${control}`);
  return t('control.card', { place: CARD_CONTROLS.indexOf(control) + 1 });
}

interface BindingsProps<Name extends string> {
  readonly title: string;
  readonly keys: KeysOf<Name>;
  readonly usual: KeysOf<Name>;
  readonly nameOf: (control: Name) => string;
  readonly labelOf: (key: KeyName) => string;
  /** null for a key that cannot be bound. */
  readonly keyOf: (press: KeyboardEvent) => KeyName | null;
  readonly onChange: (keys: KeysOf<Name>) => void;
  readonly buttons?: ComponentChildren;
}

export function BindingsWindow<Name extends string>(props: BindingsProps<Name>) {
  const { title, keys, usual, nameOf, labelOf, keyOf, onChange } = props;
  const [awaited, setAwaited] = useState<Name | null>(null);
  const [report, setReport] = useState('');

  function listen(control: Name, button: HTMLElement): void {
    // Safari does not focus a button that is clicked.
    button.focus();
    setAwaited(control);
  }

  function take(event: KeyboardEvent): void {
    if (!awaited || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    const key = keyOf(event);
    if (event.key === 'Escape') return setAwaited(null);
    if (key === null || event.ctrlKey || event.metaKey || event.altKey) {
      return setReport(t('keys.reserved'));
    }
    const rival = key === keys[awaited] ? undefined : holderOf(keys, key);
    onChange(rebind(keys, awaited, key));
    setReport(rival ? t('keys.swapped', { control: nameOf(rival), key: labelOf(keys[awaited]) }) : '');
    setAwaited(null);
  }

  const buttons = (
    <>
      {props.buttons}
      <Choice onClick={() => onChange(usual)}>{t('keys.reset')}</Choice>
    </>
  );
  return (
    <Window title={title} class="broad" buttons={buttons} note={report || t('keys.how')}>
      <div class="bindings">
        {(Object.keys(usual) as Name[]).map((control) => (
          <button
            type="button"
            key={control}
            aria-pressed={control === awaited}
            onClick={(event) => listen(control, event.currentTarget)}
            onKeyDown={take}
            onBlur={() => setAwaited(null)}
          >
            <span>{nameOf(control)}</span>{' '}
            <b translate={control === awaited}>{control === awaited ? t('keys.waiting') : labelOf(keys[control])}</b>
          </button>
        ))}
      </div>
    </Window>
  );
}

export function KeysWindow() {
  const ui = useUi();
  const { keys } = ui.options.value;

  function keyOf(press: KeyboardEvent): KeyName | null {
    const name = keyNameOf(press, keys, keyCaps.value);
    return canBind(name) ? name : null;
  }
  function setUpPad(): void {
    standardPads.beginLesson();
    ui.open({ kind: 'pad' });
  }

  return (
    <BindingsWindow
      title={t('keys.title')}
      keys={keys}
      usual={USUAL_BINDINGS}
      nameOf={nameOfControl}
      labelOf={keyLabel}
      keyOf={keyOf}
      onChange={(changed) => ui.setOptions({ keys: changed })}
      buttons={
        <>
          <Choice onClick={() => ui.open({ kind: 'cellar', page: 'keys' })}>{t('cellar.keys')}</Choice>
          {standardPads.unmappedId.value !== null && <Choice onClick={setUpPad}>{t('pad.setUp')}</Choice>}
        </>
      }
    />
  );
}
