import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runTick } from '#schedule';
import { serve } from '#src/cli/serve.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { stockedShop } from '#tests/bench/stocked-shop.ts';
import { newScratch, run } from './run.ts';

const { scratch, scratchFile } = newScratch();

const figures = (...args) => JSON.parse(run(...args, '--json').stdout);

test('two days and then one more from the save equal three, and so does their replay', () => {
  const [save, recording] = [join(scratch, 'day-3.json'), join(scratch, 'recording.json')];
  const playing = ['simulate', '--bot', 'novice', '--days'];
  const whole = figures(...playing, '3', '--seed', 'moss');
  figures(...playing, '2', '--seed', 'moss', '--save', save);
  expect(whole).toMatchObject({ day: 4, failed: 0, hash: expect.any(String) });
  expect(figures(...playing, '1', '--load', save, '--record', recording)).toEqual(whole);
  expect(figures('replay', recording)).toEqual(whole);
  expect(readdirSync(scratch).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

function frozenSave() {
  const world = stockedShop({ tuning: { crowdLimit: 0 } });
  runTick(world);
  return scratchFile('frozen.json', writeSave(world));
}

test.each([
  [
    'a file that is no save',
    () => ['simulate', '--days', '1', '--load', scratchFile('notes.txt', 'eggs')],
    'notes.txt: This is not',
  ],
  ['a run that is stuck', () => ['simulate', '--days', '1', '--load', frozenSave()], 'is stuck'],
  [
    'a folder that is missing',
    () => ['simulate', '--days', '0', '--save', join(scratch, 'no/save.json')],
    'does not exist',
  ],
  ['a misspelt verb', () => ['simulat'], 'Did you mean "simulate"?'],
])('%s gives a message and status 1', (_, args, cause) => {
  const { status, stdout, stderr } = run(...args());
  expect(status).toBe(1);
  expect(stdout).toBe('');
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain('    at ');
});

test('the server wants a build and a free port', async () => {
  await expect(serve(scratch, 0)).rejects.toThrow('npm run build');
  scratchFile('index.html', 'Emberwick');
  const server = await serve(scratch, 0);
  const { address, port } = server.address();
  try {
    expect(address).toBe('127.0.0.1');
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('Emberwick');
    await expect(serve(scratch, port)).rejects.toThrow(`Port ${port} is taken`);
  } finally {
    server.close();
  }
});
