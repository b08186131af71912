/** Runs what a menu asks for, one thing at a time so that a double click cannot start two games, and explains a failure. */
import { messageOf, SaveError } from '#src/save/errors.ts';
import type { Ui } from '#src/ui/state.ts';
import { t, type TextKey } from '#systems/core/rules/index.ts';
import { bytesOf, pickJsonFile } from './files.ts';

/** Never rejects. */
export type Attempt = (failureTitle: TextKey, task: () => Promise<void>) => Promise<void>;

export function oneAttemptAtATime(ui: Ui): Attempt {
  let isBusy = false;
  return async (failureTitle, task) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await task();
    } catch (error) {
      if (!(error instanceof SaveError)) console.warn(error);
      ui.open({ kind: 'message', title: t(failureTitle), lines: [messageOf(error), t('failed.nothingChanged')] });
    } finally {
      isBusy = false;
    }
  };
}

/** The attempt starts only once a file is chosen, because a picker may never answer. */
export function attemptWithFile(attempt: Attempt, failureTitle: TextKey, task: (bytes: Uint8Array) => Promise<void>) {
  void pickJsonFile().then((file) => file && attempt(failureTitle, async () => task(await bytesOf(file))));
}
