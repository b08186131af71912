/** npm's `prepare` step: builds the page and the command that a package holds. */
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
const { npm_command: command = '', npm_config_global: isGlobal, INIT_CWD: startedIn = root } = process.env;

// npm also prepares after installing a checkout's own dependencies, where nobody wants a package.
const isStartedHere = `${realpathSync(startedIn)}${sep}`.startsWith(`${root}${sep}`);
const isSettingUp = ['ci', 'install', 'update', 'uninstall'].includes(command) && isStartedHere && isGlobal !== 'true';

if (!isSettingUp) {
  // Output goes to stderr, because scripts read the name of the package from the stdout of `npm pack`.
  /** @type {import('node:child_process').StdioOptions} */
  const stdio = ['ignore', process.stderr, process.stderr];
  const { status } = spawnSync(process.execPath, ['scripts/ensure-dependencies.mjs'], { cwd: root, stdio });
  if (status !== 0) process.exit(status ?? 1);

  const { build } = await import('vite');
  await build({ root, logLevel: 'warn' });
  const { buildCommand } = await import('./build-command.mjs');
  await buildCommand(root);
}
