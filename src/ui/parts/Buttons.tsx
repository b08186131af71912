/** Buttons that send commands. A greyed-out one can still be focused and pressed, and then says why it is grey. */
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { takeStep } from '#src/ui/next-step.ts';
import { useUi } from '#src/ui/state.ts';
import { refusalText } from '#src/ui/words.ts';
import type { ActionView } from '#src/views/action.ts';
import type { MoveView } from '#src/views/brewing.ts';

interface ButtonProps {
  readonly class?: string;
  /** Spoken in place of the content. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function ActionButton({ action, label, ...rest }: ButtonProps & { action: ActionView }) {
  const ui = useUi();
  return (
    <button
      type="button"
      {...rest}
      aria-label={label}
      aria-disabled={action.refusal !== null}
      title={action.refusal ? refusalText(action.refusal) : label}
      onClick={() => takeStep(ui, action)}
    />
  );
}

/** Pointing at it or focusing it previews the move. By touch, the first tap previews and the second commits. */
export function MoveButton({ move, label, ...rest }: ButtonProps & { move: MoveView; style?: Record<string, string> }) {
  const ui = useUi();
  const isTouch = useRef(false);
  const isPointed = ui.pointedKey.value === move.key;

  const point = () => {
    ui.pointedKey.value = move.key;
  };
  const unpoint = () => {
    if (ui.pointedKey.peek() === move.key) ui.pointedKey.value = null;
  };
  useEffect(() => unpoint, [move.key]);

  function press(): void {
    const wasTouch = isTouch.current;
    isTouch.current = false;
    if (wasTouch && !isPointed && !move.refusal) {
      point();
      return;
    }
    ui.send(move.command);
    // The result is now on show; a preview of doing it again would hide it.
    unpoint();
  }

  return (
    <button
      type="button"
      {...rest}
      aria-label={label}
      aria-disabled={move.refusal !== null}
      data-move={move.key}
      data-pointed={isPointed || undefined}
      onPointerDown={(event) => {
        isTouch.current = event.pointerType === 'touch';
      }}
      onPointerMove={(event) => event.pointerType !== 'touch' && point()}
      onPointerLeave={(event) => event.pointerType !== 'touch' && unpoint()}
      onFocus={(event) => event.currentTarget.matches(':focus-visible') && point()}
      onBlur={unpoint}
      onClick={press}
    />
  );
}
