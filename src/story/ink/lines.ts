/** What a scene says. Apart from the code that runs ink, so that the interface can load without it. */

/** The speaker of a choice that has been made. */
export const KEEPER = 'keeper';
export const LETTER_TAG = 'letter';

export interface Line {
  /** A customer's id, `KEEPER`, or empty for narration. */
  readonly speaker: string;
  readonly text: string;
  readonly tags: readonly string[];
}

export interface Telling {
  readonly lines: readonly Line[];
  /** What the keeper may say after the last line; none if the scene is over. */
  readonly choices: readonly { readonly outcome: string; readonly text: string }[];
}
