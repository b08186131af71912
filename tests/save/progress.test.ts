import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { startGame } from '#schedule';
import { readExport, withProgress, writeEverything } from '#src/save/exports.ts';
import { merged, progressIn } from '#src/save/progress.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { MARKET_SLOT } from '#src/save/storage.ts';
import { answerPicker, openShell } from '#tests/app/shell.ts';
import { weekWith } from '#tests/fixtures/market.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { useFreshBrowser } from './tabs.ts';

useFreshBrowser();

const WEEK = { at: 5, seed: 'a', kit: 'hedge', step: 1, state: 'won', day: 7, stars: 40, potency: 90, charms: [] };
const PROGRESS = {
  freeDrawings: { kite: 4 },
  puzzleBests: { thirsty: 9 },
  marketWins: { hedge: 1 },
  marketWeeks: [WEEK],
};

test('of two records the better stays: fewer lines, more potency, a higher step', () => {
  const news = { freeDrawings: { kite: 6 }, puzzleBests: { thirsty: 10 }, marketWins: { hedge: 3, forge: 1 } };
  expect(merged(PROGRESS, news)).toEqual({ ...PROGRESS, ...news, freeDrawings: { kite: 4 } });
});

test('news may come twice, and in any order', () => {
  const numbers = fc.dictionary(fc.constantFrom('a', 'b', 'constructor'), fc.nat(9));
  const news = fc.record({ freeDrawings: numbers, puzzleBests: numbers, marketWins: numbers });
  const isSame = (first, second) => {
    expect([first, second, first].reduce(merged, PROGRESS)).toEqual([second, first].reduce(merged, PROGRESS));
  };
  fc.assert(fc.property(news, news, isSame), { seed: 1, numRuns: 100 });
});

test('a week that is told again after a reload is in the history once', () => {
  expect(merged(PROGRESS, { marketWeeks: [{ ...WEEK, at: 99 }] }).marketWeeks).toEqual([WEEK]);
});

test('an exported shop carries the progress, and is still that shop', () => {
  const world = startGame(SHIPPED, 'test');
  const file = withProgress(writeSave(world), PROGRESS);
  expect(readExport(file)).toEqual({ progress: PROGRESS, games: null });
  expect(hashState(readSave(file, SHIPPED).world)).toBe(hashState(world));
});

test('a save that carries none adds none', () => {
  expect(readExport(writeSave(startGame(SHIPPED, 'test'))).progress).toEqual(progressIn({}));
});

test('importing everything replaces no game, and doing it twice adds nothing', async () => {
  const app = openShell();
  await app.change(() => app.shell.newGame());
  const games = [
    { slot: 1, text: writeSave(startGame(SHIPPED, 'elsewhere')) },
    { slot: MARKET_SLOT, text: writeSave(weekWith()) },
  ];
  for (let times = 0; times < 2; times++) {
    app.ui.dialogs.value = [];
    answerPicker(new File([writeEverything(games, PROGRESS)], 'everything.json'));
    app.shell.importSave();
    await app.nextWindow();
    await vi.waitUntil(() => app.ui.options.value.marketWins.hedge);
  }
  const seeds = app.shell.slots.value.map(({ save }) => save?.text.match(/"seed":"(\w+)"/)[1] ?? null);
  expect(seeds).toEqual(['test', 'elsewhere', null, 'test']);
  expect(app.ui.options.value).toMatchObject(PROGRESS);
});
