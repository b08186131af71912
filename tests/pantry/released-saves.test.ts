import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runTick } from '#schedule';
import { readSave } from '#src/save/save-manager.ts';
import { withinReach } from '#systems/brewing/queries.ts';
import { stockOf } from '#systems/ingredients/queries.ts';
import { kindsOf } from '#systems/pantry/queries.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';

test.each([1, 2, 3])('a save of format %d gets a counter, and keeps all that it owned', (version) => {
  const { world } = readSave(readFileSync(`tests/fixtures/saves/version-${version}.json`), SHIPPED);
  const owned = stockOf(world);
  runTick(world);
  expect(kindsOf(withinReach(world)).length).toBeLessThanOrEqual(12);
  expect(stockOf(world)).toEqual(owned);
});
