import { describe, expect, test } from 'vitest';
import { LiveContent } from '#src/app/content/live-content.ts';
import { loadContent } from '#src/content/load.ts';
import { Session } from '#src/loop/drivers.ts';
import { sourceOfFiles } from '#src/packs/from-page.ts';
import { sheetsWithPacks } from '#src/packs/write-back.ts';
import { readSave } from '#src/save/save-manager.ts';
import { SheetDraft } from '#src/workbench/sheet-draft.ts';
import { shopOf } from '#systems/core/queries.ts';
import { changed, filesOf } from '#tests/content/sheets.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { shopWith } from '#tests/fixtures/world.ts';

const SALT = 'name\tbase\nSél\t2 salty';
const SELLING_SALT = 'id\titem\npick\tsél';
const SPOILT = changed(SHEETS, 'ingredients', 'sugar', { base: '2 swet' });

const open = () => new LiveContent(filesOf(SHEETS));
const drop = (content, ...files) => content.attempt('The pack', () => content.addPack(sourceOfFiles(files, '')));
const fileOf = (name, text) => Object.assign(new File([text], name), { webkitRelativePath: '' });
const hasSalt = (content) => content.inPlay.value.ingredients.has('sél');

async function withSalt() {
  const content = open();
  await drop(content, fileOf('ingredients.txt', Buffer.from(`\uFEFF${SALT}`, 'utf16le')));
  return content;
}

test('a file in UTF-16 is taken, and can be taken out again', async () => {
  const content = await withSalt();
  expect(hasSalt(content)).toBe(true);
  content.usePacks([]);
  expect(content.inPlay.value).toEqual(CONTENT);
});

test('a sheet with faults changes nothing', async () => {
  const content = await withSalt();
  await drop(content, fileOf('ingredients.txt', SPOILT.ingredients));
  expect(hasSalt(content)).toBe(true);
  expect(content.report.value).toMatchObject({ outcome: 'refused', faults: [{ row: 2, column: 'base' }] });
});

test('sheets that need each other are taken together', async () => {
  const content = open();
  const [offers, ingredients] = [fileOf('offers', SELLING_SALT), fileOf('ingredients', SALT)];
  expect(await drop(content, offers)).toBe(false);
  await drop(content, offers, ingredients);
  expect(content.inPlay.value.offers.get('pick').item).toBe('sél');
});

test('sheets that the running game cannot move to are refused', async () => {
  const content = open();
  content.onChange = () => {
    throw new Error('It does not fit.');
  };
  await drop(content, fileOf('ingredients', SALT));
  expect(hasSalt(content)).toBe(false);
  expect(content.report.value.faults[0].message).toBe('It does not fit.');
});

test('a file that is saved goes under the packs, but not while it has faults', async () => {
  const content = await withSalt();
  expect(() => content.useShipped(filesOf(SPOILT))).toThrow(/swet/);
  content.useShipped(filesOf(changed(SHEETS, 'ingredients', 'sugar', { base: '3 sweet' })));
  expect(hasSalt(content)).toBe(true);
  expect(content.inPlay.value.ingredients.get('sugar').base).toEqual([{ count: 3, stuff: 'sweet' }]);
});

test('packs written back to the files give the same content', async () => {
  const content = await withSalt();
  await drop(content, fileOf('more ingredients', 'id\tday\tremove\nberry\t\tyes\nyeast\t3\t'));
  const written = sheetsWithPacks(content.origin, content.files);
  expect(Object.keys(written)).toEqual(['ingredients']);
  expect(loadContent({ ...SHEETS, ...written })).toEqual(content.inPlay.value);
});

describe('editing in place', () => {
  test('a change that takes several cells waits in the draft until it is whole', async () => {
    const content = open();
    const draft = new SheetDraft(content, 'statuses');
    const taken = [];
    for (const [column, text] of Object.entries({ kind: 'over time', stat: '', interval: '1', amount: '-5' })) {
      taken.push(await draft.setCell('haste', column, text));
    }
    expect(taken).toEqual([false, false, false, true]);
    expect(content.inPlay.value.statuses.get('haste')).toMatchObject({ kind: 'over time', amount: -5 });
    expect(draft.isChanged('haste', 'kind')).toBe(true);
    expect(draft.isChanged('haste', 'name')).toBe(false);
  });

  test('a copied row gets its own id, and removing it leaves the shipped sheet', async () => {
    const content = open();
    const draft = new SheetDraft(content, 'ingredients');
    await draft.copyRow('sugar');
    expect(content.inPlay.value.ingredients.get('sugar-2').name).toBe('Sugar 2');
    await draft.removeRow('sugar-2');
    expect(content.inPlay.value).toEqual(CONTENT);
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
