import { expect, test } from 'vitest';
import { MARKET_SLOT } from '#src/save/storage.ts';
import { openShell } from '#tests/app/shell.ts';
import { useFreshBrowser } from '#tests/save/tabs.ts';

useFreshBrowser();

const weekOf = (seed) => ({ seed, kit: 'hedge', step: 1 });

async function filledSlots({ shell }) {
  await shell.refreshSlots();
  return shell.slots.value.filter(({ save }) => save).map(({ slot }) => slot);
}

test('a week takes none of the campaign’s slots, even when all are full', async () => {
  const app = openShell();
  for (let game = 0; game < 3; game++) await app.change(() => app.shell.newGame());
  await app.change(() => app.shell.playMarket(weekOf('a')));
  expect(await filledSlots(app)).toEqual([1, 2, 3, MARKET_SLOT]);
});

test('a week that is given up for another stays among the backups', async () => {
  const app = openShell();
  for (const seed of ['first', 'second']) await app.change(() => app.shell.playMarket(weekOf(seed)));
  const backups = await app.shell.backupsOf(MARKET_SLOT);
  expect(await filledSlots(app)).toEqual([MARKET_SLOT]);
  expect(backups.find(({ kind }) => kind === 'replaced').text).toContain('"first"');
});
