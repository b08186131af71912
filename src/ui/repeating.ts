/** Which presses may come again at once. Any other ignores the rest of a double click or a held key. */
import { CARD_CONTROLS } from './controls.ts';

/** These can be undone, or only turn the view. */
const REPEATING: readonly string[] = [
  'stir',
  'stirWell',
  'undo',
  'redo',
  'pickEarlier',
  'pickLater',
  'moveEarlier',
  'moveLater',
  'camera',
  'customer',
  'skip',
  ...CARD_CONTROLS,
];

export const isRepeating = (control: string | undefined): boolean => REPEATING.includes(control ?? '');

/** Props that mark an element so. */
export const repeatsIf = (canRepeat: boolean) => ({ 'data-repeats': canRepeat || undefined });
