/** What others may use of `validation`. */
export { KINDS } from './placement.ts';
export { isKnownOrder, validateAgainstSheets } from './validate-against-sheets.ts';
export { validateSave } from './validate-save.ts';
