import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PLANTED_FAULTS } from '#scripts/faults/planted-faults.ts';

// `npm run faults` is too slow to run often, so a move or a rename would otherwise break it unseen.
test.each(PLANTED_FAULTS)('the fault $name has exactly one place in its file', ({ file, right }) => {
  expect(readFileSync(file, 'utf8').split(right)).toHaveLength(2);
});
