import { mkdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serve } from '#src/cli/serve.ts';
import { newScratch } from './run.ts';

const { scratch, scratchFile } = newScratch();

const build = join(scratch, 'dist');
for (const folder of [build, `${build}-notes`]) mkdirSync(folder);
scratchFile('dist/index.html', '<h1>Shop</h1>');
scratchFile('dist/manifest.webmanifest', '{}');
scratchFile('beside.txt', 'not part of the build');
scratchFile('dist-notes/beside.txt', 'not part of the build');

const server = await serve(build, 0);
const { address, port } = server.address();
afterAll(() => server.close());

/** Unlike fetch, this sends the path as it is written. */
const answerTo = (path) =>
  new Promise((resolve) => get({ host: address, port, path, agent: false }, (answer) => resolve(answer.resume())));

test('the build is served to this machine alone', async () => {
  expect(address).toBe('127.0.0.1');
  expect((await answerTo('/?seed=moss')).statusCode).toBe(200);
  expect((await answerTo('/manifest.webmanifest')).headers['content-type']).toBe('application/manifest+json');
});

test.each(['/beside.txt', '/../beside.txt', '/%2e%2e/beside.txt', '/../dist-notes/beside.txt', '/%'])(
  '%s is not found',
  async (path) => expect((await answerTo(path)).statusCode).toBe(404),
);

test('a taken port and a missing build are each explained', async () => {
  await expect(serve(build, port)).rejects.toThrow(`Port ${port} is taken. Choose another with --port N.`);
  await expect(serve(scratch, 0)).rejects.toThrow('There is no built game here.');
});
