/** A modal window. The browser's own dialog traps focus, and gives it back. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

interface WindowProps {
  readonly title: string;
  readonly class?: string;
  /** The label of the button that closes it; null for a window that must be answered. */
  readonly closeLabel?: string | null;
  /** For one with no such button that Escape closes all the same, since one of `buttons` does. */
  readonly isDismissible?: boolean;
  readonly buttons?: ComponentChildren;
  /** A line above the buttons, which is spoken when it changes. */
  readonly note?: string;
  readonly children?: ComponentChildren;
}

/** For a window that another has covered, the place among its buttons that had the focus. */
const leftAt = new WeakMap<object, number>();

/** Props for a dialog element that shows it as a modal. With no `onDismiss` it must be answered, and opens again. */
export function useModal(onDismiss: (() => void) | null) {
  const ref = useRef<HTMLDialogElement>(null);
  const { dialogs } = useUi();
  const shown = dialogs.peek().at(-1) ?? {};
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const buttons = () => [...(dialog?.querySelectorAll('button') ?? [])];
    const first = dialog?.querySelector<HTMLElement>('.gold') ?? dialog?.querySelector<HTMLElement>('footer button');
    (buttons()[leftAt.get(shown) ?? -1] ?? first)?.focus({ preventScroll: true });
    return () => {
      // A window that only stood in while the real one loaded has no place to hand on.
      const isCovered = dialogs.peek().at(-1) !== shown;
      if (isCovered) leftAt.set(shown, buttons().indexOf(document.activeElement as HTMLButtonElement));
      dialog?.close();
    };
  }, []);

  /** By Escape, a gamepad's B or a phone's Back. */
  function onClose(): void {
    const dialog = ref.current;
    if (!dialog?.isConnected || dialog.open) return;
    if (onDismiss) onDismiss();
    else dialog.showModal();
  }
  return { ref, onClose };
}

export function Window({ title, closeLabel = t('window.back'), buttons, note, children, ...rest }: WindowProps) {
  const ui = useUi();
  const modal = useModal(closeLabel !== null || rest.isDismissible ? () => ui.close() : null);
  return (
    <dialog {...modal} class={`window wood ${rest.class ?? ''}`} aria-label={title}>
      <h2 class="ribbon">{title}</h2>
      <Scroller class="window-body">{children}</Scroller>
      {note !== undefined && (
        <p class="window-note" role="status">
          {note}
        </p>
      )}
      <footer class="moves">
        {closeLabel !== null && (
          <Choice look={buttons ? 'plum' : 'gold'} onClick={() => ui.close()}>
            {closeLabel}
          </Choice>
        )}
        {buttons}
      </footer>
    </dialog>
  );
}

interface ChoiceProps {
  readonly onClick: () => void;
  readonly look?: string;
  readonly children: ComponentChildren;
}

export function Choice({ onClick, look = 'plum', children }: ChoiceProps) {
  return (
    <button type="button" class={`button ${look}`} onClick={() => onClick()}>
      {children}
    </button>
  );
}
