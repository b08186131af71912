/** Runs what a menu asks for, one errand at a time so that a double click cannot start two games, and explains a failure. */
import { type TextKey, t } from '#rules/text.ts';
import { messageOf, SaveError } from '#src/save/errors.ts';
import type { Ui } from '#src/ui/state.ts';

export type Attempt = (failureTitle: TextKey, errand: () => Promise<void>) => void;

export function oneErrandAtATime(ui: Ui): Attempt {
  let isBusy = false;
  return (failureTitle, errand) => {
    if (isBusy) return;
    isBusy = true;
    errand()
      .catch((error: unknown) => {
        if (!(error instanceof SaveError)) console.warn(error);
        ui.open({ kind: 'message', title: t(failureTitle), lines: [messageOf(error), t('failed.nothingChanged')] });
      })
      .finally(() => {
        isBusy = false;
      });
  };
}
