import { describe, expect, test } from 'vitest';
import { LiveSheets } from '#src/app/content/live-sheets.ts';
import { Session } from '#src/loop/drivers.ts';
import { readSave } from '#src/save/save-manager.ts';
import { takeFiles, takeText } from '#src/workbench/incoming-sheets.ts';
import { SheetDraft } from '#src/workbench/sheet-draft.ts';
import { shopOf } from '#systems/core/queries.ts';
import { changed } from '#tests/content/sheets.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { shopWith } from '#tests/fixtures/world.ts';

const filesOf = (sheets) =>
  Object.fromEntries(Object.entries(sheets).map(([name, text]) => [name, { file: `${name}.tsv`, text }]));
const WITH_SALT = changed(SHEETS, 'ingredients', 'salt', { name: 'Sél', base: '2 salty' });
const SELLING_SALT = changed(WITH_SALT, 'offers', 'pick', { item: 'salt' });
const SPOILT = changed(SHEETS, 'ingredients', 'sugar', { base: '2 swet' });

function open({ shipped = SHEETS, own = {}, lastGood } = {}) {
  const store = { kept: own, write: async (sheets) => Object.assign(store, { kept: sheets }) };
  return { store, sheets: new LiveSheets({ shipped: filesOf(shipped), own }, store, lastGood) };
}
const hasSalt = (sheets) => sheets.content.ingredients.has('salt');

test('a file in UTF-16 is taken, is there at the next start, and can be reverted', async () => {
  const { sheets, store } = open();
  await takeFiles(sheets, [new File([Buffer.from(`\uFEFF${WITH_SALT.ingredients}`, 'utf16le')], 'Book1.txt')]);
  expect(open({ own: store.kept }).sheets.content.ingredients.get('salt').name).toBe('Sél');
  await sheets.revert();
  expect(hasSalt(sheets)).toBe(false);
  expect(store.kept).toEqual({});
});

test('a sheet with faults changes nothing', async () => {
  const { sheets, store } = open();
  await takeText(sheets, WITH_SALT.ingredients);
  const { content } = sheets;
  const { kept } = store;
  await takeText(sheets, SPOILT.ingredients);
  expect(sheets.content).toEqual(content);
  expect(store.kept).toEqual(kept);
  expect(sheets.report.value).toMatchObject({ outcome: 'refused', faults: [{ row: 2, column: 'base' }] });
});

test('sheets that need each other are taken together, and two of a kind are refused', async () => {
  const { sheets } = open();
  const [offers, ingredients] = ['offers', 'ingredients'].map((name) => new File([SELLING_SALT[name]], name));
  for (const files of [[offers], [ingredients, ingredients]]) await takeFiles(sheets, files);
  expect(hasSalt(sheets)).toBe(false);
  await takeFiles(sheets, [offers, ingredients]);
  expect(sheets.content.offers.get('pick').item).toBe('salt');
});

test('sheets that the running game cannot move to are refused', async () => {
  const { sheets, store } = open();
  sheets.onContent = () => {
    throw new Error('It does not fit.');
  };
  await takeText(sheets, WITH_SALT.ingredients);
  expect(hasSalt(sheets)).toBe(false);
  expect(store.kept).toEqual({});
  expect(sheets.report.value.faults[0].message).toBe('It does not fit.');
});

test('where they cannot be stored, that is said', async () => {
  const { sheets, store } = open();
  store.write = () => Promise.reject(new Error('Quota'));
  await takeText(sheets, WITH_SALT.ingredients);
  expect(hasSalt(sheets)).toBe(true);
  expect(sheets.report.value.outcome).toBe('not kept');
});

test('a file that is saved replaces an own sheet, but not while it has faults', async () => {
  const { sheets } = open({ own: filesOf({ ingredients: WITH_SALT.ingredients }) });
  await sheets.useShipped(filesOf(SPOILT));
  expect(hasSalt(sheets)).toBe(true);
  expect(sheets.report.value.outcome).toBe('refused');
  await sheets.useShipped(filesOf(changed(SHEETS, 'ingredients', 'sugar', { base: '3 sweet' })));
  expect(hasSalt(sheets)).toBe(false);
  expect(sheets.hasOwnSheets).toBe(false);
});

test('a page opens on the last good files, and keeps own sheets that no longer fit', () => {
  expect(open({ shipped: SPOILT, lastGood: filesOf(WITH_SALT) }).sheets.content.ingredients.has('salt')).toBe(true);
  const own = filesOf({ offers: SELLING_SALT.offers });
  const { sheets } = open({ own });
  expect(sheets.content).toEqual(CONTENT);
  expect(sheets.storedSheets).toEqual(own);
  expect(sheets.report.value.outcome).toBe('refused');
});

describe('editing in place', () => {
  test('a change that takes several cells waits in the draft until it is whole', async () => {
    const { sheets } = open();
    const draft = new SheetDraft(sheets, 'statuses');
    const row = draft.rows()['2. Haste'];
    const taken = [];
    for (const [column, text] of Object.entries({ kind: 'over time', stat: '', interval: '1', amount: '-5' })) {
      taken.push(await draft.setCell(row, column, text));
    }
    expect(taken).toEqual([false, false, false, true]);
    expect(sheets.content.statuses.get('haste')).toMatchObject({ kind: 'over time', amount: -5 });
    expect(draft.isChanged(row, 'kind')).toBe(true);
    expect(draft.isChanged(row, 'name')).toBe(false);
  });

  test('a copied row gets its own id, and deleting it leaves the shipped sheet', async () => {
    const { sheets } = open();
    const draft = new SheetDraft(sheets, 'ingredients');
    await draft.copyRow(1);
    expect(sheets.content.ingredients.get('sugar-2').name).toBe('Sugar 2');
    await draft.deleteRow(draft.rows()['8. Sugar 2']);
    expect(sheets.hasOwnSheets).toBe(false);
  });
});

test('a tuned game that could not be loaded stops, and is not saved over the last that could', () => {
  const saves = [];
  const session = new Session(shopWith({ shelf: ['sugar'] }), { save: (text) => saves.push(text) });
  const { world } = session;
  world.components.Tuning.overrides[shopOf(world)] = { rackSize: 99 };
  world.commands.push({ type: 'markTuned' });
  expect(() => session.tick()).toThrow(/could no longer be loaded: rackSize/);
  expect(saves.map((text) => readSave(text, CONTENT).notes)).toEqual([[]]);
});
