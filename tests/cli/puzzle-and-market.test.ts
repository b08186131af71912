import { expect, test } from 'vitest';
import { newScratch, run } from './run.ts';

const { scratchFile } = newScratch();
const json = (...args) => JSON.parse(run(...args, '--json').stdout);

test('the book’s puzzles are cases on which solve answers their best', () => {
  const cases = json('puzzle', '--list').filter((_, index) => index % 5 === 0);
  const file = scratchFile('book.jsonl', cases.map((line) => JSON.stringify(line)).join('\n'));
  const answers = run('solve', '--batch', file).stdout.trim().split('\n');
  expect(cases).toHaveLength(10);
  expect(answers.map((line) => JSON.parse(line).potency)).toEqual(cases.map(({ best }) => best));
});

test('a whole address gives the puzzle that its link spells out', () => {
  const { chapter: _chapter, ...listed } = json('puzzle', '--list')[20];
  expect(json('puzzle', `https://example.com/game/${listed.link}&quality=low`)).toMatchObject(listed);
});

test('a market week is played to its end', () => {
  const week = json('simulate', '--mode', 'market', '--kit', 'forge', '--step', '2', '--bot', 'shortest');
  expect(week).toMatchObject({ won: false, state: 'short of stars', kit: 'forge', step: 2 });
});

test.each([
  [['puzzle', 'abc.def'], 'cut short'],
  [['puzzle'], '--list'],
  [['simulate', '--mode', 'market', '--kit', 'teapot'], 'teapot'],
  [['simulate', '--mode', 'market', '--step', '7'], '6'],
  [['simulate', '--days', '1', '--kit', 'forge'], '--mode'],
])('%j is refused with its cause', (args, cause) => {
  const { status, stderr } = run(...args);
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
});
