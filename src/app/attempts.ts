/** Runs what a menu asks for, one thing at a time so that a double click cannot start two games, and explains a failure. */
import { type TextKey, t } from '#rules/text.ts';
import { messageOf, SaveError } from '#src/save/errors.ts';
import type { Ui } from '#src/ui/state.ts';

export type Attempt = (failureTitle: TextKey, task: () => Promise<void>) => void;

export function oneAttemptAtATime(ui: Ui): Attempt {
  let isBusy = false;
  return (failureTitle, task) => {
    if (isBusy) return;
    isBusy = true;
    task()
      .catch((error: unknown) => {
        if (!(error instanceof SaveError)) console.warn(error);
        ui.open({ kind: 'message', title: t(failureTitle), lines: [messageOf(error), t('failed.nothingChanged')] });
      })
      .finally(() => {
        isBusy = false;
      });
  };
}
