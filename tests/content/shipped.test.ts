import { expect, test } from 'vitest';
import { loadBundledContent } from '#src/content/bundled.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';

test('the page and the command line read the same content', () => {
  expect(loadBundledContent()).toEqual(loadContentFromDisk());
});
