import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeWorkbook } from '#src/packs/workbook.ts';
import { newScratch, run } from './run.ts';

const EXAMPLE = 'assets/packs/orchard';
const { scratch, scratchFile } = newScratch();
const answerTo = (...args) => JSON.parse(run(...args, '--json').stdout);

test('the example pack has no fault, and `check` says what it changes', () => {
  expect(run('check', '--pack', EXAMPLE)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/adds windfall-pear.*changes moon-honey \(text\).*removes no-beast.*No faults/s),
  });
});

test('the guide’s table, saved as a workbook, brews as the guide says', async () => {
  const [header, , row] = readFileSync('docs/players/packs.md', 'utf8').match(/(?<=\| ).*(?= \|)/g);
  const rows = [header, row].map((line) => line.split(' | '));
  const file = scratchFile('mine.ods', await writeWorkbook([{ name: 'ingredients', rows }], 'ods'));
  expect(run('check', file).stderr).toBe('');
  expect(answerTo('brew', 'Sun Quartz, fire', '--pack', file).potency).toBe(4);
});

test('packs stack in the order given', () => {
  const packs = [5, 9].flatMap((count) => [
    '--pack',
    scratchFile(`ingredients ${count}.csv`, `id,base\nwormwood,${count} potency`),
  ]);
  expect(answerTo('solve', 'Wormwood', ...packs).potency).toBe(9);
});

test('a game with a pack goes on, and replays, without it being named again', () => {
  const [save, recording] = ['save', 'recording'].map((name) => join(scratch, `${name}.json`));
  run('simulate', '--days', '1', '--pack', EXAMPLE, '--save', save);
  const { hash } = answerTo('simulate', '--days', '1', '--load', save, '--record', recording);
  expect(answerTo('simulate', '--days', '2', '--pack', EXAMPLE).hash).toBe(hash);
  expect(answerTo('replay', recording).hash).toBe(hash);
});
