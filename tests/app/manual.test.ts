import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';

const FILES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name)),
];
const textOf = (page) => readFileSync(page, 'utf8');
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** Files that a guide has its reader write. */
const EXAMPLES = /chat|version-N/;

describe.each(FILES.filter((name) => name.endsWith('.md')))('%s', (page) => {
  test('has no command with a bare --, which PowerShell drops', () => {
    expect(textOf(page)).not.toMatch(/\bnpm .* -- /);
  });

  test('links only to pages and headings that exist', () => {
    const links = [...textOf(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)];
    const isBroken = ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor !== '' && !anchorsOf(target).includes(anchor));
    };
    expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);
  });

  test('names only paths that exist', () => {
    const paths =
      textOf(page).match(/(?<=`)(assets|components|prefabs|scripts|src|systems|tests)\/[\w./-]*(?=`)/g) ?? [];
    expect(paths.filter((path) => !existsSync(path) && !EXAMPLES.test(path) && path !== 'assets/text/de.json')).toEqual(
      [],
    );
  });
});
