/** `npm run check:package [way]`: installs the last commit outside the checkout, in each way, and tries every verb. */
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'emberwick-package-'));
const GIT_URL = `git+${pathToFileURL(process.cwd()).href}`;
const QUIETLY = ['--no-audit', '--no-fund', '--loglevel=error'];
const HAND = 'Wormwood, Star Mercury';
const LAYOUT = { towers: [{ own: [1, 0, 0, 0], next: 1 }, { cost: 1 }] };
const VERBS: readonly [args: string[], expected: RegExp][] = [
  [['--help'], /brew[^]*solve[^]*score[^]*check[^]*simulate[^]*replay[^]*report/],
  [['brew', HAND], /6 potency/],
  [['solve', HAND, '--json'], /"potency": ?6/],
  [['score', HAND], /Score: /],
  [['check'], /No faults/],
  [['simulate', '--days', '1', '--bot', 'expert', '--record', 'day.json', '--json'], /"day": ?2/],
  [['replay', 'day.json', '--json'], /"hash"/],
  [['report', 'day.json', '--out', '-'], /Ingredient use/],
  [['talisman', '--figure', 'e0-i7-a7-e0', '--json'], /"par": ?3/],
  [['hearth', 'layout.json', '--json'], /"powered": ?\[\s*true,\s*true/],
  [['cellar', '--seed', 'moss', '--floor', '2'], /S[^]*E|E[^]*S/],
];

/** As in a fresh terminal: `npm run` leaves settings behind that point at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_.*prefix)|INIT_CWD)/.test(name),
  ),
);

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

/** From a fresh clone, so that nothing in it relies on files that were never committed. */
function pack(): string {
  const clone = join(scratch, 'clone');
  run('.', 'git', 'clone', '--quiet', '.', clone);
  const lines = run(clone, 'npm', 'pack', ...QUIETLY).split('\n');
  return join(clone, lines[lines.length - 1]);
}

function installLocally(folder: string, source: string): string {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, 'npm', 'install', ...QUIETLY, source);
  return join(folder, 'node_modules/.bin/emberwick');
}

function installGlobally(folder: string, source: string): string {
  run(folder, 'npm', 'install', '--global', '--install-links', '--prefix', folder, ...QUIETLY, source);
  return join(folder, 'bin/emberwick');
}

async function checkServing(folder: string, emberwick: string): Promise<void> {
  const server = spawn(emberwick, ['--port', '0'], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const [home, port] = String(greeting).match(/http:\/\/127\.0\.0\.1:(\d+)\//) ?? assert.fail('It gave no address.');
    const statusOf = async (path: string) => (await fetch(home + path)).status;

    const page = await (await fetch(home)).text();
    const linked = [...page.matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map(([, path]) => path);
    assert.match(linked.join(), /\.js/);
    for (const path of [...linked, 'sw.js', 'licences.md']) assert.equal(await statusOf(path), 200, path);
    for (const path of ['package.json', 'assets/ingredients.tsv']) assert.equal(await statusOf(path), 404, path);

    const second = spawnSync(emberwick, ['--port', port], { cwd: folder, env, encoding: 'utf8' });
    assert.deepEqual([second.status, second.stderr], [1, `Port ${port} is taken. Choose another with --port N.\n`]);
  } finally {
    server.kill();
  }
}

const INSTALLS: Record<string, (folder: string) => string> = {
  'global from npm pack': (folder) => installGlobally(folder, pack()),
  'local from git': (folder) => installLocally(folder, GIT_URL),
  'global from git': (folder) => installGlobally(folder, GIT_URL),
};

const wanted = Object.entries(INSTALLS).filter(([name]) => name.includes(process.argv[2] ?? ''));
assert.notEqual(wanted.length, 0, `The ways are: ${Object.keys(INSTALLS).join(', ')}.`);

try {
  for (const [name, install] of wanted) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    const emberwick = install(folder);
    writeFileSync(join(folder, 'layout.json'), JSON.stringify(LAYOUT));
    for (const [args, expected] of VERBS) assert.match(run(folder, emberwick, ...args), expected);
    await checkServing(folder, emberwick);
    console.log(`Installed ${name}: it serves the game, and every verb works.`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
