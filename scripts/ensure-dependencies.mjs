/** Installs the dependencies if any is missing or differs from the lockfile, so that one command does all set-up. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

/** @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(new URL(path, root), 'utf8'));
  } catch {
    return null;
  }
}

const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json').packages;
/** @param {string} name */
const isInstalled = (name) =>
  readJson(`node_modules/${name}/package.json`)?.version === locked[`node_modules/${name}`]?.version;

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing dependencies…');
  // A global install from git, or a dry run of packing, comes here with settings that must not apply to this install.
  const here = '--global=false --location=project --prefix=. --dry-run=false';
  // Through a shell, because on Windows npm is a batch file.
  const { status } = spawnSync(`npm ci --include=dev --no-audit --no-fund --ignore-scripts ${here}`, {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  });
  process.exit(status ?? 1);
}
