/** Runs the command line as a user does, with a scratch folder for its files. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const scratch = mkdtempSync(join(tmpdir(), 'emberwick-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export const run = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], { encoding: 'utf8' });

export function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}
