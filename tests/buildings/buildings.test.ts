import { expect, test } from 'vitest';
import { startGame } from '#schedule';
import { loadContent } from '#src/content/load.ts';
import { shopOf } from '#systems/core/queries.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { changed } from '#tests/content/sheets.ts';
import { SHEETS } from '#tests/fixtures/content.ts';

test('a building that a shop starts with gives its status', () => {
  const world = startGame(loadContent(changed(SHEETS, 'buildings', 'rim', { starts: 'yes' })), 'test');
  expect(statOf(world, shopOf(world), 'capacity')).toBe(1);
});
