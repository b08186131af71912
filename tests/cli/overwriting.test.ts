import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startGame } from '#schedule';
import { Recorder } from '#src/save/recording.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { newScratch, run } from './run.ts';

const { scratch, scratchFile } = newScratch();
const world = startGame(SHIPPED, 'files');
const TEXTS = { save: writeSave(world), recording: new Recorder(world).write(), 'shopping list': 'eggs' };
const simulate = ['simulate', '--days', '0'];
const report = () => ['report', scratchFile('source.json', TEXTS.recording), '--out'];

test.each([
  ['--record', 'save', (file) => [...simulate, '--load', file, '--record', file]],
  ['--save', 'recording', (file) => [...simulate, '--save', file]],
  ['--save', 'shopping list', (file) => [...simulate, '--save', file]],
  ['--out', 'save', (file) => [...report(), file]],
])('%s does not overwrite a %s', (_, kind, args) => {
  const file = scratchFile('precious.json', TEXTS[kind]);
  const { status, stderr } = run(...args(file));
  expect(readFileSync(file, 'utf8')).toBe(TEXTS[kind]);
  expect(stderr).toContain('not overwritten');
  expect(status).toBe(1);
});

test('the save and the recording cannot share a file', () => {
  const file = join(scratch, 'both.json');
  expect(run(...simulate, '--save', file, '--record', file).stderr).toContain('a file each');
  expect(existsSync(file)).toBe(false);
});

test('a save is written over the save that it came from', () => {
  const file = scratchFile('going-on.json', TEXTS.save);
  expect(run(...simulate, '--load', file, '--save', file).status).toBe(0);
});

test('a report is written over an empty file, and over a report', () => {
  const page = scratchFile('page.html', '');
  expect(run(...report(), page).status).toBe(0);
  expect(run(...report(), page).status).toBe(0);
});

test('the dev server stops when its port is taken, and says why that matters', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const args = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', String(squatter.address().port)];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 });
  squatter.close();
  expect(status).toBe(1);
  expect(stderr).toContain('keeps saves by address');
});
