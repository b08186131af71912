/** Vitest's global set-up. The tests run the command as it is shipped, which also starts far sooner than its source. */
import { rmSync } from 'node:fs';
import { buildCommand } from '#scripts/build-command.mjs';
import { SCRATCH_ROOT } from './run.ts';

export default async function setup(project) {
  const rebuild = () => buildCommand(project.config.root);
  project.onTestsRerun(rebuild);
  await rebuild();
  return () => rmSync(SCRATCH_ROOT, { recursive: true, force: true });
}
