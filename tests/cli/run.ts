/** Runs the command line as a user does, with a scratch folder for its files. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The global set-up removes it afterwards. */
export const SCRATCH_ROOT = resolve('build/scratch');

/** Vitest cannot interrupt a synchronous call, so a command that never ends would hang the whole run. */
const PATIENCE_MILLISECONDS = 120_000;

export const run = (...args) =>
  spawnSync(process.execPath, ['build/cli/emberwick.js', ...args], {
    encoding: 'utf8',
    timeout: PATIENCE_MILLISECONDS,
  });

/** A folder for one test file. */
export function newScratch() {
  mkdirSync(SCRATCH_ROOT, { recursive: true });
  const scratch = mkdtempSync(join(SCRATCH_ROOT, 'files-'));
  function scratchFile(name, text) {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  }
  return { scratch, scratchFile };
}
