import { expect, test, vi } from 'vitest';
import { Session } from '#src/loop/drivers.ts';
import { GameLoop } from '#src/loop/game-loop.ts';
import { lastGood, listBackups, listSlots } from '#src/save/library.ts';
import { Replay } from '#src/save/recording.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { SaveStorage } from '#src/save/storage.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { shopWith, stockOf } from '#tests/fixtures/world.ts';
import { fillQuota, tab, useFreshBrowser } from './tabs.ts';

useFreshBrowser();

const storage = new SaveStorage();
const textIn = async () => (await storage.read(1))?.text;

test('it says "saved" only once the last of a burst has landed', async () => {
  const { autosaver, statuses } = await tab(storage);
  for (const text of ['a', 'b', 'c']) autosaver.save(text, 'decision');
  expect(statuses).not.toContain('saved');
  await autosaver.settled();
  expect(statuses.at(-1)).toBe('saved');
  expect(await textIn()).toBe('c');
});

test('backups roll: three recent saves and seven mornings', async () => {
  const { save } = await tab(storage);
  for (let day = 1; day <= 9; day++) {
    await save(`morning ${day}`, 'morning');
    await save(`noon ${day}`);
  }
  const backups = await storage.backupsOf(1);
  const textsOf = (kind) => backups.filter((backup) => backup.kind === kind).map((backup) => backup.text);
  expect(textsOf('recent')).toEqual(['morning 9', 'noon 8', 'morning 8']);
  expect(textsOf('morning')).toEqual([9, 8, 7, 6, 5, 4, 3].map((day) => `morning ${day}`));
});

test('of two tabs, the one that plays keeps saving, whatever the idle one does', async () => {
  const playing = await tab(storage);
  await playing.save('start');
  const idle = await tab(storage);

  expect(await idle.save('a moment later', 'idle')).toBe('saved');
  expect(await playing.save('richer')).toBe('saved');
  expect(await idle.save('stale', 'idle')).toBe('other tab');
  expect(await idle.save('stale')).toBe('other tab');
  expect(await textIn()).toBe('richer');
  expect(idle.statuses.slice(-2)).toEqual(['other tab', 'other tab']);
});

test('a write that throws leaves the slot and its backups whole, and the next one recovers', async () => {
  const { save } = await tab(storage);
  await save('old');
  const quota = fillQuota();
  expect(await save('new')).toBe('failed');
  expect(await textIn()).toBe('old');
  expect(await storage.backupsOf(1)).toEqual([]);
  quota.mockRestore();
  expect(await save('newer')).toBe('saved');
  expect(await textIn()).toBe('newer');
});

test('a damaged slot is listed with its cause and its last good backup', async () => {
  const { save } = await tab(storage);
  const good = writeSave(shopWith({ coins: 7 }));
  for (const text of [good, '', good.slice(0, 99)]) await save(text);
  expect((await listSlots(storage, (text) => readSave(text, CONTENT))).map((listing) => listing.save?.damage)).toEqual([
    expect.stringMatching(/cut short/),
    undefined,
    undefined,
    undefined,
  ]);
  expect(lastGood(await listBackups(storage, 1, (text) => readSave(text, CONTENT))).summary.coins).toBe(7);
});

test('when a system throws, the loop stops, nothing broken is saved, and the report reaches the fault', async () => {
  const session = new Session(shopWith(), (await tab(storage)).autosaver);
  const onCrash = vi.fn();
  const loop = new GameLoop(session, onCrash);
  session.world.commands.push({ type: 'grantCoins', amount: 5 });
  loop.advance(0, true);

  // The last systems of the tick fail, after the command has been carried out.
  Object.freeze(session.world.components.Calendar.progress);
  session.world.commands.push({ type: 'grantCoins', amount: 100 });
  loop.advance(0.2, false);
  loop.advance(0.2, false);
  session.saveOnParting();
  await session.autosaver.settled();

  expect(onCrash).toHaveBeenCalledOnce();
  expect(stockOf(session.world).coins).toBe(105);
  expect(stockOf(readSave(await textIn(), CONTENT).world).coins).toBe(5);
  const replay = new Replay(session.recorder.write('It froze.'), CONTENT);
  while (!replay.isOver) replay.tick();
  expect(replay.recordedError).toBe('It froze.');
  expect(stockOf(replay.world).coins).toBe(105);
});
