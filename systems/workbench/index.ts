/** What others may use of `workbench`. */
export { markTuned, refuseTune, WORKBENCH_COMMANDS } from './commands.ts';
export { reasonToKeepOn } from './switches.ts';
export { FIXED_FIELDS } from './validate-edit.ts';
