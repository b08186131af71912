/**
 * Every part that loads after the title passes through here, so none fails in silence or waits for ever. A browser
 * remembers a module that failed until the page is reloaded, so that is what trying again does.
 */
import { whenLate } from '#src/loading/time-limit.ts';
import { messageOf } from '#src/save/errors.ts';
import { type Dialog, isFighting, type LatePart, type Ui, type WatchLoad } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export const LOADING_PATIENCE_SECONDS = 20;

/** `retry` resolves only if the page could not be reloaded. */
export function watchLoads(
  dialogsOf: () => Ui['dialogs'],
  retry: (part: LatePart, windows: readonly Dialog[]) => Promise<void>,
): WatchLoad {
  function tell(part: LatePart, cause: string): Dialog {
    const dialogs = dialogsOf();
    const others = dialogs.peek().filter((open) => open.kind !== 'missing' || open.part !== part);
    const dialog: Dialog = { kind: 'missing', part, cause, retry: () => retry(part, others) };
    dialogs.value = [...others, dialog];
    return dialog;
  }
  return async (part, loading) => {
    let slowness: Dialog | undefined;
    const callOff = whenLate(LOADING_PATIENCE_SECONDS, () => (slowness = tell(part, t('missing.slow'))));
    try {
      const loaded = await loading;
      if (slowness)
        dialogsOf().value = dialogsOf()
          .peek()
          .filter((open) => open !== slowness);
      return loaded;
    } catch (error) {
      tell(part, messageOf(error));
      return null;
    } finally {
      callOff();
    }
  };
}

/** A browser that takes the picture away usually gives it back, but need not. */
export function watchLostPicture(ui: Ui, canvas: EventTarget): void {
  canvas.addEventListener('webglcontextlost', () => {
    if (isFighting(ui)) ui.open({ kind: 'pause' });
    const restored = new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve, { once: true }));
    void ui.watchLoad('room', restored);
  });
}
