import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { workbenchRoutes } from '#scripts/workbench/routes.ts';
import { readTuningTables, withDefaults } from '#scripts/workbench/source-files.ts';
import { DEV_ROUTES } from '#src/content/dev-server.ts';
import { readShippedFiles } from '#src/content/sheet-files.ts';
import { TUNING, TUNING_KEYS } from '#systems/tuning.ts';

const brewingTableOf = (folder) => join(folder, 'systems/brewing/tuning.ts');
const TABLE = readFileSync(brewingTableOf('.'), 'utf8');
let root;
let server;
let address;
const asset = (file) => join(root, 'assets', file);
const post = (route, body, headers = { origin: address }) =>
  fetch(address + route, { method: 'POST', body: JSON.stringify(body), headers });

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'emberwick-'));
  mkdirSync(join(root, 'assets'));
  cpSync(brewingTableOf('.'), brewingTableOf(root));
  writeFileSync(asset('offers.tsv'), 'old\n');
  const routes = workbenchRoutes(root, () => {});
  server = createServer((request, response) => routes(request, response, () => response.writeHead(404).end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address = `http://127.0.0.1:${server.address().port}`;
});

afterEach(() => {
  server.close();
  rmSync(root, { recursive: true });
});

test('sheets are bundled from any encoding, lock files are passed over, and a clash is named', () => {
  writeFileSync(asset('offers.tsv'), Buffer.from('\uFEFFHob’s €', 'utf16le'));
  writeFileSync(asset('wishes.csv'), Buffer.from('Hob\x92s \x80', 'latin1'));
  writeFileSync(asset('~$offers.tsv'), '');
  for (const file of ['potions.tsv', 'Potions.csv']) writeFileSync(asset(file), 'id');
  expect(readShippedFiles(join(root, 'assets'))).toEqual({
    offers: { file: 'offers.tsv', text: 'Hob’s €' },
    wishes: { file: 'wishes.csv', text: 'Hob’s €' },
    potions: { file: 'Potions.csv', cause: expect.stringContaining('potions.tsv are the same sheet') },
  });
});

test('the page can write a sheet and a default', async () => {
  const answer = await post(DEV_ROUTES.sheets, { offers: 'new\n' });
  await post(DEV_ROUTES.tuning, { rackSize: 3 });
  expect((await answer.json()).offers.text).toBe('new\n');
  expect(readFileSync(asset('offers.tsv'), 'utf8')).toBe('new\n');
  expect(readFileSync(brewingTableOf(root), 'utf8')).toBe(TABLE.replace(/(?<=rackSize: tunable\()\d+/, '3'));
});

test('every row of every table can be written', () => {
  const defaults = Object.fromEntries(TUNING_KEYS.map((key) => [key, TUNING[key].value]));
  const tables = readTuningTables('.');
  const textOf = (sources) => [...sources.values()].join('').replaceAll('_', '');
  expect(textOf(withDefaults(tables, defaults))).toBe(textOf(tables));
});

test.each([
  ['another origin', DEV_ROUTES.sheets, { offers: 'new' }, { origin: 'http://127.0.0.1:1' }, 403],
  ['no origin', DEV_ROUTES.tuning, { rackSize: 3 }, {}, 403],
  ['a path for a name', DEV_ROUTES.sheets, { offers: 'new', '../other': 'new' }, undefined, 400],
  ['code for a value', DEV_ROUTES.tuning, { rackSize: '1 + 1' }, undefined, 400],
  ['a value out of range', DEV_ROUTES.tuning, { recipesKept: 1, rackSize: 99 }, undefined, 400],
  ['an unknown tunable', DEV_ROUTES.tuning, { nothing: 1 }, undefined, 400],
])('a request with %s writes nothing', async (_what, route, body, headers, status) => {
  expect((await post(route, body, headers)).status).toBe(status);
  expect(readFileSync(asset('offers.tsv'), 'utf8')).toBe('old\n');
  expect(readFileSync(brewingTableOf(root), 'utf8')).toEqual(TABLE);
  expect(readdirSync(root)).toEqual(['assets', 'systems']);
});
