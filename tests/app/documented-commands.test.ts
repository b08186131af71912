import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

test('no documented command relies on a bare --, which PowerShell drops', () => {
  const lines = PAGES.flatMap((page) => readFileSync(page, 'utf8').split('\n'));
  expect(lines.filter((line) => /\bnpm .* -- /.test(line))).toEqual([]);
});
