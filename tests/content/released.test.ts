/** Sheets that were written before the hearth and the cellar keep working. Their copies in the fixtures are frozen. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { startGame } from '#schedule';
import { LiveSheets } from '#src/app/content/live-sheets.ts';
import { playDay } from '#src/bots/bot.ts';
import { novice } from '#src/bots/novice.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { inspectContent, loadContent } from '#src/content/load.ts';
import { Recorder } from '#src/save/recording.ts';
import { refit, writeSave } from '#src/save/save-manager.ts';
import { gameView } from '#src/views/game.ts';
import { takeFiles } from '#src/workbench/incoming-sheets.ts';
import { isCellarOpen } from '#systems/cellar/queries.ts';
import { shopOf } from '#systems/core/queries.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { isHearthAwake } from '#systems/hearth/queries.ts';
import { drawDailyPuzzle } from '#systems/orders/rules/daily-puzzle.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { offersOf } from '#systems/supplier/queries.ts';
import { offerDef } from '#systems/trade/queries.ts';
import { run } from '#tests/cli/run.ts';
import { SHIPPED } from '#tests/fixtures/cellar.ts';
import { offerNamed, play, stockOf } from '#tests/fixtures/world.ts';
import { changed, shippedSheets } from './sheets.ts';

const FOLDER = 'tests/fixtures/released-sheets';
const released = (name) => readFileSync(`${FOLDER}/${name}.tsv`, 'utf8');
const TODAY = shippedSheets();
const CELLAR_OFFERS = ['forager', 'forager-ore', 'miners-lamp', 'ore-chest', 'iron-scales'];

/** What the panel makes of one dropped file. */
async function afterDropping(name) {
  const shipped = Object.entries(TODAY).map(([sheet, text]) => [sheet, { file: `${sheet}.tsv`, text }]);
  const sheets = new LiveSheets({ shipped: Object.fromEntries(shipped), own: {} }, { write: async () => {} });
  await takeFiles(sheets, [new File([released(name)], 'Book1.txt')]);
  expect(sheets.report.value).toEqual({ outcome: 'loaded', faults: [] });
  return sheets.content;
}

/** A bot plays a short day, long after the hearth and the cellar are due. */
function dayWith(content) {
  const world = startGame(content, 'released');
  const quick = { mostVisitors: 1, arrangingBudget: 100, hardOrderChance: 0, beyondShelfChance: 0 };
  world.components.Tuning.overrides[shopOf(world)] = quick;
  play(world, { type: 'skipToDay', day: 15 });
  playDay(novice, new Recorder(world));
  const [supplier] = each(world, world.components.Supplier);
  const onSale = offersOf(world, supplier).map((offer) => offerDef(world, offer).id);
  return {
    day: gameView(world, null).day.day,
    hasHearth: isHearthAwake(world),
    hasCellar: isCellarOpen(world),
    cellarOffers: CELLAR_OFFERS.filter((id) => onSale.includes(id)),
  };
}

test('alone, they pass `check` and play', () => {
  expect(run('check', FOLDER)).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('No faults.') });
  expect(dayWith(loadContentFromDisk(FOLDER))).toEqual({
    day: 16,
    hasHearth: false,
    hasCellar: false,
    cellarOffers: [],
  });
});

test.each([
  ['ingredients', true, CELLAR_OFFERS.slice(1)],
  ['statuses', false, []],
  ['offers', true, []],
  ['buildings', true, ['forager', 'forager-ore']],
])(
  'their %s, dropped on the panel, play with as much of the cellar as is left',
  async (name, hasCellar, cellarOffers) => {
    expect(dayWith(await afterDropping(name))).toEqual({ day: 16, hasHearth: true, hasCellar, cellarOffers });
  },
);

test.each([
  ...['customers', 'wishes', 'potions', 'stories', 'talismans', 'charms'].map((name) => [[name]]),
  [['offers', 'statuses']],
  [['buildings', 'statuses', 'ingredients']],
])('their %j load beside today’s other sheets', (names) => {
  const own = Object.fromEntries(names.map((name) => [name, released(name)]));
  expect(inspectContent({ ...TODAY, ...own }).faults).toEqual([]);
});

test.each([
  ['offers', 'tip-jar', { item: 'tip-jug' }, 'item'],
  ['buildings', 'tip-jar', { 'shop status': 'tip-jug' }, 'shop status'],
])('an unknown id in %s is still a fault where the cellar has no part in it', (name, id, cells, column) => {
  expect(inspectContent(changed(TODAY, name, id, cells)).faults).toMatchObject([{ file: `${name}.tsv`, column }]);
});

test.each(['buildings', 'statuses'])('their %s take an upgrade back, which is on sale again afterwards', (name) => {
  const world = startGame(SHIPPED, 'released');
  play(world, { type: 'grant', kind: 'building', item: 'ore-chest', amount: 1 });
  const older = refit(writeSave(world), loadContent({ ...TODAY, [name]: released(name) }));
  const spaceIn = (game) => statOf(game, shopOf(game), 'shelfSpace');
  expect(spaceIn(world)).toBeGreaterThan(0);
  expect(spaceIn(older.world)).toBe(0);
  expect(stockOf(older.world).ore).toBeGreaterThan(0);
  expect(older.notes).toEqual([expect.stringContaining('ore chest')]);
  expect(offerNamed(refit(writeSave(older.world), SHIPPED).world, 'ore-chest')).toBeDefined();
});

test('the cellar’s ingredients change no daily puzzle', () => {
  const withCellar = { ...loadContentFromDisk(FOLDER), loot: SHIPPED.loot };
  const older = withCellar.ingredients;
  const ingredients = new Map([...older, ...[...SHIPPED.ingredients].filter(([id]) => SHIPPED.loot.has(id))]);
  const [before, after] = [withCellar, { ...withCellar, ingredients }].map((content) =>
    drawDailyPuzzle(diceFor('puzzle 2026-01-01'), content),
  );
  expect(ingredients.size - older.size).toBeGreaterThanOrEqual(8);
  expect(after).toEqual(before);
});
