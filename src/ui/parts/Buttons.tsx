/** Buttons that send commands. A greyed-out one can still be focused and pressed, and then says why it is grey. */
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { sendMove } from '#src/brewing/ui/picking.ts';
import type { MoveView } from '#src/brewing/view/moves.ts';
import { bottledText } from '#src/ui/announce.ts';
import { takeStep } from '#src/ui/next-step.ts';
import { isRepeating, repeatsIf } from '#src/ui/repeating.ts';
import { isSteering, useUi } from '#src/ui/state.ts';
import { countsText, refusalText } from '#src/ui/words.ts';
import type { ActionView } from '#src/views/action.ts';
import type { Refusal } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { Key, keyOf, type Shortcut } from './Key.tsx';

interface ButtonProps {
  readonly class?: string;
  /** Spoken in place of the content. */
  readonly label?: string;
  /** The control that does the same, whose key the button shows. */
  readonly control?: Shortcut;
  readonly children: ComponentChildren;
}

interface PlainProps extends ButtonProps {
  readonly refusal?: Refusal | null;
  readonly onClick: () => void;
}

export function Button({ label, control, refusal, onClick, children, ...rest }: PlainProps) {
  return (
    <button
      type="button"
      {...rest}
      aria-label={label}
      aria-disabled={refusal === undefined ? undefined : refusal !== null}
      aria-keyshortcuts={keyOf(useUi(), control)}
      title={refusal ? refusalText(refusal) : label}
      {...repeatsIf(isRepeating(control))}
      onClick={() => onClick()}
    >
      {children}
      <Key control={control} />
    </button>
  );
}

export const Tool = (props: PlainProps) => <Button {...props} class="tool wood" />;

export const Dismiss = (props: Pick<PlainProps, 'label' | 'onClick'>) => (
  <Button {...props} class="dismiss">
    ×
  </Button>
);

export function ActionButton({ action, ...rest }: ButtonProps & { action: ActionView }) {
  const ui = useUi();
  return <Button {...rest} refusal={action.refusal} onClick={() => takeStep(ui, action)} />;
}

/** The preview, for a screen reader. */
function outcomeText({ preview, refusal }: MoveView): string {
  if (refusal || !preview) return refusal ? refusalText(refusal) : '';
  const washes = preview.washesAway.length > 0;
  const leaves = t('said.preview', { counts: countsText(preview.counts), washes });
  return `${leaves} ${bottledText(preview)}`.trim();
}

type MoveProps = ButtonProps & { move: MoveView; style?: Record<string, string> };

/** Pointing at it or focusing it previews the move. By touch, the first tap previews and the second commits. */
export function MoveButton({ move, label, control, children, ...rest }: MoveProps) {
  const ui = useUi();
  const isPointed = ui.pointedKey.value === move.key;

  // A second press of these would take another step, or the next potion. By touch it only previews.
  const isRepeatable = !['brew', 'removeStep'].includes(move.command.type);

  const point = () => {
    ui.pointedKey.value = move.key;
  };
  const unpoint = () => {
    if (ui.pointedKey.peek() === move.key) ui.pointedKey.value = null;
  };
  useEffect(() => unpoint, [move.key]);

  function press({ detail }: MouseEvent): void {
    // A screen reader's press has no click count, and its user has heard the preview already.
    const isTap = ui.device.peek() === 'touch' && detail > 0;
    if (isTap && !isPointed && !move.refusal) return point();
    sendMove(ui, move);
    // The result is now on show; a preview of doing it again would hide it.
    unpoint();
  }

  return (
    <button
      type="button"
      {...rest}
      aria-label={label}
      aria-description={outcomeText(move)}
      aria-disabled={move.refusal !== null}
      aria-keyshortcuts={keyOf(ui, control)}
      {...repeatsIf(isRepeatable || ui.device.value === 'touch')}
      data-move={move.key}
      data-pointed={isPointed || undefined}
      onPointerMove={(event) => event.pointerType !== 'touch' && point()}
      onPointerLeave={(event) => event.pointerType !== 'touch' && unpoint()}
      onFocus={() => isSteering(ui) && point()}
      onBlur={unpoint}
      onClick={press}
    >
      {children}
      <Key control={control} />
    </button>
  );
}
