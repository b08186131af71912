import { expect, test } from 'vitest';
import { BUNDLED_FILES } from '#src/content/bundled.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { buildContent } from '#src/content/load.ts';
import { rawSheetsOf } from '#src/content/shipped.ts';

test('the page and the command line read the same content', () => {
  expect(buildContent(rawSheetsOf(BUNDLED_FILES))).toEqual(loadContentFromDisk());
});
