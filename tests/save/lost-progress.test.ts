import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { MAX_SHOP_NAME_LENGTH } from '#components/core/limits.ts';
import { readOwnSheets } from '#src/packs/own-sheets.ts';
import { Autosaver, neverStored } from '#src/save/autosaver.ts';
import { releaseStorage, resumeStorage, STORAGE_PATIENCE_SECONDS } from '#src/save/database.ts';
import { latestPlayed, listSlots } from '#src/save/library.ts';
import { noteKeys, writeNote } from '#src/save/local-notes.ts';
import { adoptPartingSaves } from '#src/save/parting-saves.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { SaveStorage } from '#src/save/storage.ts';
import { summarise } from '#src/save/summary.ts';
import { readPreset, writePreset } from '#src/workbench/presets.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { play, shopWith } from '#tests/fixtures/world.ts';
import { clearSiteData, fillQuota, tab, useFreshBrowser } from './tabs.ts';
import fc from 'fast-check';

useFreshBrowser();

const storage = new SaveStorage();
const textIn = async (slot = 1) => (await storage.read(slot))?.text;
const backupTexts = async (kind) =>
  (await storage.backupsOf(1)).filter((backup) => backup.kind === kind).map(({ text }) => text);
const latestSlot = async () => latestPlayed(await listSlots(storage, (text) => readSave(text, CONTENT))).slot;

async function putRaw(value, slot = 1) {
  await storage.readAll();
  const database = await openDB('emberwick');
  await database.put('slots', value, slot);
  database.close();
}

/** The tab goes without its write ever starting. */
async function closeTab({ autosaver }, text, occasion = 'decision') {
  releaseStorage();
  autosaver.saveOnParting(text, occasion);
  await autosaver.settled();
  resumeStorage();
}

describe('the running game is written back', () => {
  test('after the browser has closed the connection', async () => {
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const { save } = await tab(storage);
    await save('before');
    for (const connection of new Set(transactions.mock.contexts)) forceCloseDatabase(connection);
    expect(await save('after')).toBe('saved');
    expect(await textIn()).toBe('after');
  });

  test('after the site’s data has been cleared, even with no new decision', async () => {
    const { save } = await tab(storage);
    await save('before');
    clearSiteData();
    expect(await save('after', 'idle')).toBe('saved');
    expect(await textIn()).toBe('after');
  });

  test('over rubbish in its slot, which is kept', async () => {
    const { save } = await tab(storage);
    await save('before');
    await putRaw(42);
    await save('after');
    expect(await textIn()).toBe('after');
    expect(await backupTexts('damaged')).toEqual(['42']);
  });

  test('after a write that landed but was reported as failed', async () => {
    const { save } = await tab(storage);
    const write = storage.write.bind(storage);
    vi.spyOn(storage, 'write').mockImplementationOnce(async (...details) => {
      await write(...details);
      throw new Error('Too late.');
    });
    await save('in doubt');
    expect(await save('after')).toBe('saved');
  });

  test('as a backup, if another shop has taken its cleared slot', async () => {
    const first = await tab(storage);
    first.autosaver.seed = 'moss';
    await first.save('the old shop');
    clearSiteData();
    const second = await tab(storage);
    second.autosaver.seed = 'fern';
    await second.save('a new shop');
    await first.save('the old shop', 'idle');
    expect(await backupTexts('unsaved')).toEqual(['the old shop']);
  });
});

describe('a new game', () => {
  async function start(text) {
    const report = vi.fn();
    const autosaver = new Autosaver(storage, neverStored(), report);
    autosaver.save(text, 'morning');
    await autosaver.settled();
    return report.mock.lastCall[0].state;
  }

  test('takes a slot of its own when two tabs start one at once', async () => {
    await Promise.all([start('one'), start('other')]);
    expect(await textIn(1)).toBe('one');
    expect(await textIn(2)).toBe('other');
  });

  test('becomes a backup if the slots turn out to be full', async () => {
    for (const text of ['one', 'two', 'three']) await start(text);
    expect(await start('four')).toBe('no slot');
    expect(await backupTexts('unsaved')).toEqual(['four']);
  });
});

describe('the tab that is not saving', () => {
  async function twoTabs() {
    const saving = await tab(storage);
    await saving.save('start');
    const other = await tab(storage);
    await saving.save('richer');
    return { saving, other };
  }

  test('keeps its latest play as one backup', async () => {
    const { other } = await twoTabs();
    for (const text of ['greeted', 'sold']) await other.save(text);
    expect(await backupTexts('unsaved')).toEqual(['sold']);
  });

  test('leaves no backup if it did nothing', async () => {
    const { other } = await twoTabs();
    await other.save('start, a moment later', 'idle');
    expect(await backupTexts('unsaved')).toEqual([]);
  });

  test('has its last move kept when it closes, though the other tab plays on', async () => {
    const { saving, other } = await twoTabs();
    await closeTab(other, 'sold');
    await saving.save('richer still');
    await closeTab(saving, 'richest');
    await adoptPartingSaves(storage);
    expect(await textIn()).toBe('richest');
    expect(await backupTexts('unsaved')).toEqual(['sold']);
  });
});

describe('a parting save', () => {
  test('waits while it cannot be written', async () => {
    await closeTab(await tab(storage), 'at parting');
    const quota = fillQuota();
    await expect(adoptPartingSaves(storage)).rejects.toThrow('quota');
    quota.mockRestore();
    await adoptPartingSaves(storage);
    expect(await textIn()).toBe('at parting');
    expect(noteKeys()).toEqual([]);
  });

  test('of the last release is adopted', async () => {
    await putRaw({ text: 'before', savedAt: 1, stamp: 'first' }, 2);
    writeNote('parting-save-2', { save: { text: 'at parting', savedAt: 2, stamp: 'second' }, over: ['first'] });
    await adoptPartingSaves(storage);
    expect(await textIn(2)).toBe('at parting');
  });

  test('of the last release becomes a backup if its slot has moved on', async () => {
    await putRaw({ text: 'played on', savedAt: 3, stamp: 'third' });
    writeNote('parting-save-1', { save: { text: 'at parting', savedAt: 2, stamp: 'second' }, over: ['first'] });
    await adoptPartingSaves(storage);
    expect(await backupTexts('unsaved')).toEqual(['at parting']);
  });
});

describe('when the clock is put back', () => {
  const putClockBack = () => vi.spyOn(Date, 'now').mockReturnValue(1000);

  test('Continue still names the game that was played last', async () => {
    await (await tab(storage, 1)).save('earlier');
    putClockBack();
    await (await tab(storage, 2)).save('later');
    expect(await latestSlot()).toBe(2);
  });

  test('a parting save is still the newer', async () => {
    const playing = await tab(storage);
    await playing.save('earlier');
    putClockBack();
    await closeTab(playing, 'later');
    await adoptPartingSaves(storage);
    expect(await textIn()).toBe('later');
  });
});

test('saves from before the counter go by their dates, until one is played', async () => {
  await putRaw({ text: 'older', savedAt: 1, stamp: 'a' }, 1);
  await putRaw({ text: 'newer', savedAt: Number.MAX_SAFE_INTEGER, stamp: 'b' }, 2);
  expect(await latestSlot()).toBe(2);
  await (await tab(storage, 1)).save('played');
  expect(await latestSlot()).toBe(1);
});

describe('when the page is left', () => {
  test('a transaction under way is aborted', async () => {
    const { save } = await tab(storage);
    await save('before');
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...details) {
      const request = put.apply(this, details);
      releaseStorage();
      return request;
    });
    await save('cut off');
    resumeStorage();
    expect(await textIn()).toBe('before');
  });

  test('none is begun, even for a write that was already connecting', async () => {
    const { autosaver } = await tab(storage);
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    autosaver.save('connecting', 'decision');
    await closeTab({ autosaver }, 'at parting');
    await storage.readAll();
    expect(transactions.mock.calls.map(([, mode]) => mode)).toEqual(['readonly']);
  });
});

test.each([
  ['saves', () => storage.readAll()],
  ['own sheets', () => readOwnSheets()],
])('storage that never answers is given up on, for %s', async (_, read) => {
  vi.useFakeTimers();
  vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
  const outcome = read().catch((error) => error.message);
  await vi.advanceTimersByTimeAsync(STORAGE_PATIENCE_SECONDS * 1000);
  expect(await outcome).toMatch(/does not answer/);
});

describe('any text', () => {
  const awkward = fc.constantFrom('\uFEFF', '\0', '\r', '\n', '\u2028', '\uD800', '\uFFFE', '"', '\\', '{', '[');
  const unit = fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 }));
  const names = fc.string({ unit, maxLength: MAX_SHOP_NAME_LENGTH / 2 - 1 }).map((text) => `a${text}z`);

  test('survives as a shop’s name, stored or exported', () => {
    fc.assert(
      fc.property(names, (name) => {
        const world = shopWith();
        play(world, { type: 'nameShop', name });
        const save = writeSave(world);
        expect(summarise(readSave(save, CONTENT).world).name).toBe(name);
        expect(summarise(readSave(Buffer.from(`\uFEFF${save}`), CONTENT).world).name).toBe(name);
      }),
    );
  });

  test('survives as a preset’s name', () => {
    fc.assert(
      fc.property(names, (name) => {
        expect(readPreset(Buffer.from(writePreset({ name, values: {} }))).name).toBe(name);
      }),
    );
  });
});
