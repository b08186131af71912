/** A modal window. The browser's own dialog traps focus, and gives it back. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from '#src/ui/state.ts';

interface WindowProps {
  readonly title: string;
  readonly class?: string;
  /** The label of the button that closes it; null for a window that must be answered. */
  readonly closeLabel?: string | null;
  readonly buttons?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Window({ title, closeLabel = 'Back', buttons, children, ...rest }: WindowProps) {
  const ui = useUi();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('.gold')?.focus({ preventScroll: true });
    return () => dialog?.close();
  }, []);

  /** By Escape, or a phone's Back. A window that must be answered opens again. */
  function onClosedByBrowser(): void {
    const dialog = element.current;
    if (!dialog?.isConnected || dialog.open) return;
    if (closeLabel === null) dialog.showModal();
    else ui.close();
  }

  return (
    <dialog ref={element} class={`window wood ${rest.class ?? ''}`} aria-label={title} onClose={onClosedByBrowser}>
      <h2 class="ribbon">{title}</h2>
      <div class="window-body">{children}</div>
      <footer class="moves">
        {closeLabel !== null && (
          <button type="button" class={buttons ? 'button plum' : 'button gold'} onClick={() => ui.close()}>
            {closeLabel}
          </button>
        )}
        {buttons}
      </footer>
    </dialog>
  );
}

export function Choice({
  onClick,
  look = 'plum',
  children,
}: {
  onClick: () => void;
  look?: string;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class={`button ${look}`} onClick={() => onClick()}>
      {children}
    </button>
  );
}
