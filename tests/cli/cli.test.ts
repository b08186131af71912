import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ASSETS_FOLDER } from '#src/content/from-disk.ts';
import { casePath, parseJsonLines, readCases } from '#tests/fixtures/cases.ts';
import { newScratch, run } from './run.ts';

const { scratch, scratchFile } = newScratch();

const SAMPLER = ['--sheet', casePath('sampler.tsv')];

test.each([
  ['brew', 'brew.jsonl', 'herbs.tsv'],
  ['solve', 'solve-large.jsonl', 'sampler.tsv'],
  ['score', 'score.jsonl', 'sampler.tsv'],
])('%s answers the batch %s', (verb, file, sheet) => {
  const { status, stdout } = run(verb, '--batch', casePath(file), '--sheet', casePath(sheet));
  expect(parseJsonLines(stdout)).toMatchObject(readCases(file).map((worked) => worked.expect));
  expect(status).toBe(0);
});

test('brew shows the trace and the potion', () => {
  const { stdout } = run('brew', 'wild yeast, Fool’s Gold, honeycomb, stir', ...SAMPLER);
  expect(stdout).toMatch(/Wild Yeast: turn 1 sweet into 2 potency +washed away/);
  expect(stdout).toContain('Potion: 0 potency, 2 sweet, 1 bottle');
});

test('solve takes an order and a capacity', () => {
  const hand = 'Wild Yeast, Honeycomb, Honeycomb';
  const { stdout } = run('solve', hand, '--order', 'sweet ≥ 1', '--capacity', '2', '--json', ...SAMPLER);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'best', potency: 2, recipe: ['Honeycomb', 'Wild Yeast', 'stir'] });
});

test.each([
  ['no capacity', []],
  ['a capacity far beyond the hand', ['--capacity', String(Number.MAX_SAFE_INTEGER)]],
  ['no capacity and a large budget', ['--budget', '1000000']],
])('with %s, solve may use the whole hand', (_what, flags) => {
  const { stdout } = run('solve', 'Wild Yeast, Honeycomb, Honeycomb', ...flags, '--json', ...SAMPLER);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'best', potency: 8 });
});

test('score shows its terms', () => {
  const { stdout } = run('score', 'Wormwood, Quicksilver', '--needs', 'sweet, any', ...SAMPLER);
  expect(stdout).toMatch(/A need that cannot be met +-2\n[^]*Score: -1/);
});

describe('check', () => {
  test('passes the shipped content', () => {
    expect(run('check')).toMatchObject({ status: 0, stdout: expect.stringContaining('No faults.') });
  });

  test('prints one sheet normalised', () => {
    const sheet = scratchFile('loose.csv', 'Effects;NAME;base\r\nSTIR(1use):echo;Salt, fine;2SALTY\r\n');
    expect(JSON.parse(run('check', '--sheet', sheet, '--json').stdout)).toMatchObject([
      { id: 'salt-fine', name: 'Salt, fine', source: 'plant', base: '2 salty', effects: 'stir (1 use): echo' },
    ]);
  });

  test('lists reading and balance faults together', () => {
    const folder = join(scratch, 'content');
    cpSync(ASSETS_FOLDER, folder, { recursive: true });
    appendFileSync(join(folder, 'ingredients.tsv'), 'mint\tMint\t\t\t\tstir: earn 1\t\t\t1\t1\n');
    appendFileSync(join(folder, 'wishes.tsv'), 'odd\tswet > 1\t1\t\t0\tHello.\n');
    const { status, stderr } = run('check', folder);
    expect(stderr).toMatch(/wishes\.tsv, row \d+, column "condition": .*Did you mean "sweet"\?/);
    expect(stderr).toMatch(/ingredients\.tsv, row \d+, column "effects": .*endless coins/);
    expect(status).toBe(1);
  });
});

test.each([
  ['a misspelt name', () => ['brew', 'Morel, Hunycomb', ...SAMPLER], /Item 2: .*Did you mean "Honeycomb"\?/],
  ['a faulty order', () => ['solve', 'Morel', '--order', 'sweet >', ...SAMPLER], /The order: At character 8/],
  ['a missing sheet', () => ['score', 'Morel', '--sheet', 'missing.tsv'], /missing\.tsv: There is no such file/],
  [
    'faulty lines in a batch',
    () => ['brew', ...SAMPLER, '--batch', scratchFile('bad.jsonl', '{"recipe":[]}\n{"recipe":\n{"recipe":[3]}\n')],
    /bad\.jsonl, line 2: .*JSON.*\n.*bad\.jsonl, line 3: "recipe\[0\]" must be a name/,
  ],
])('%s gives the place and the cause, status 1 and no stack trace', (_what, args, message) => {
  const { status, stdout, stderr } = run(...args());
  expect(status).toBe(1);
  expect(stdout).toBe('');
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
