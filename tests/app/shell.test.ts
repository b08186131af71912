import { describe, expect, test, vi } from 'vitest';
import { followScreen, openLink } from '#src/app/address.ts';
import { watchLostPicture } from '#src/app/late-loads.ts';
import { readSave } from '#src/save/save-manager.ts';
import { summarise } from '#src/save/summary.ts';
import { control, worldAtDepth } from '#tests/fixtures/cellar.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { clearSiteData, fillQuota, useFreshBrowser } from '#tests/save/tabs.ts';
import { answerPicker, openShell } from './shell.ts';

useFreshBrowser();

const nameShop = (name) => ({ type: 'nameShop', name });
const nameIn = ({ text }) => summarise(readSave(text, SHIPPED).world).name;

async function newGame() {
  const app = openShell();
  await app.change(() => app.shell.newGame());
  return app;
}

describe('going through the backups', () => {
  async function browse(app, times, afterEach) {
    const { shell, change } = app;
    const morning = (await shell.backupsOf(1)).find(({ kind }) => kind === 'morning');
    for (let time = 0; time < times; time++) {
      await change(() => shell.restore(1, morning));
      await afterEach?.(time);
    }
    return shell.backupsOf(1);
  }

  test('never loses the newest state, whatever is done in each', async () => {
    const app = await newGame();
    await app.send(nameShop('Newest'));
    const backups = await browse(app, 12, (time) => app.send(nameShop(`Look ${time}`)));
    expect(backups.map(nameIn)).toContain('Newest');
  });

  test('does not lengthen their list', async () => {
    const app = await newGame();
    await app.send(nameShop('Newest'));
    const { length } = await browse(app, 2);
    expect(await browse(app, 4)).toHaveLength(length);
  });
});

describe('while the game cannot be saved', () => {
  async function unsavedGame() {
    const app = await newGame();
    const quota = fillQuota();
    await app.send(nameShop('Unsaved'));
    return { ...app, quota };
  }

  test.each([
    ['quitting', (shell) => shell.quitToTitle()],
    ['loading', (shell) => shell.load(1)],
    ['a new game', (shell) => shell.newGame()],
    ['restoring', async (shell) => shell.restore(1, (await shell.backupsOf(1))[0])],
  ])('%s asks first', async (_, leave) => {
    const { shell, nextWindow } = await unsavedGame();
    const { session } = shell;
    await leave(shell);
    expect((await nextWindow()).kind).toBe('unsaved');
    expect(shell.session).toBe(session);
  });

  test('the player may quit all the same', async () => {
    const { shell, ui, change, nextWindow } = await unsavedGame();
    shell.quitToTitle();
    await change((await nextWindow()).leave);
    expect(ui.screen.value).toBe('title');
  });

  test('or stay, and quit with everything once it can', async () => {
    const { shell, ui, storage, quota, change, nextWindow } = await unsavedGame();
    shell.quitToTitle();
    await nextWindow();
    ui.close();
    quota.mockRestore();
    await shell.refreshSlots();
    await change(() => shell.quitToTitle());
    expect(nameIn(await storage.read(1))).toBe('Unsaved');
  });
});

test('slots that cannot be read are not listed as empty', async () => {
  const { shell } = await newGame();
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new Error('The disk has gone.');
  });
  await shell.refreshSlots();
  expect(shell.slots.value).toEqual([]);
  expect(shell.slotTrouble.value).toEqual({ state: 'failed', cause: 'The disk has gone' });
});

test('Load lists the running game after the site’s data has been cleared', async () => {
  const { shell, send } = await newGame();
  await send(nameShop('Still here'));
  clearSiteData();
  await shell.refreshSlots();
  expect(shell.slots.value[0].save.summary.name).toBe('Still here');
});

test('erasing the running game leaves its slot empty', async () => {
  const { shell, storage, change } = await newGame();
  await change(() => shell.erase(1));
  await vi.waitUntil(() => shell.slots.value[0].save === null, { timeout: 30_000 });
  expect(await storage.read(1)).toBeUndefined();
});

test('a file picker that never answers leaves the menus usable', async () => {
  const { shell, ui, change } = openShell();
  answerPicker(null);
  shell.importSave();
  shell.watchReplay();
  await change(() => shell.newGame());
  expect(ui.screen.value).toBe('shop');
});

describe('a fight', () => {
  async function fight() {
    const app = openShell();
    await app.importGame(worldAtDepth(1));
    return app;
  }

  test('is paused when it is imported', async () => {
    expect((await fight()).windows()).toEqual(['pause']);
  });

  test.each([
    ['loading', ({ shell }) => shell.load(1)],
    ['restoring', async ({ shell, storage }) => shell.restore(1, await storage.read(1))],
    ['taking over', ({ shell }) => shell.takeOver()],
    ['recovering', ({ shell }) => shell.recover()],
    ['a change of sheets', ({ content }) => content.usePacks([])],
    ['the practice cauldron', ({ shell }) => [shell.practise(), shell.leaveSandbox()]],
    ['the puzzle', ({ shell }) => [shell.playDaily(), shell.leaveSandbox()]],
  ])('is paused after %s', async (_, comeBack) => {
    const app = await fight();
    app.ui.close();
    await comeBack(app);
    expect((await app.nextWindow()).kind).toBe('pause');
  });

  test('is paused when its picture is lost, and the picture is waited for', async () => {
    const { ui, windows } = await fight();
    const canvas = new EventTarget();
    ui.close();
    ui.watchLoad = vi.fn();
    watchLostPicture(ui, canvas);
    canvas.dispatchEvent(new Event('webglcontextlost'));
    expect(windows()).toEqual(['pause']);
    expect(ui.watchLoad).toHaveBeenCalledWith('room', expect.any(Promise));
  });

  test('is not written over by an idle tab', async () => {
    const fighting = await fight();
    const idle = openShell();
    await idle.change(() => idle.shell.load(1));
    await fighting.send(control({ moveX: 10 }));
    await fighting.shell.refreshSlots();
    await idle.shell.refreshSlots();
    expect(idle.shell.saveStatus.value.state).toBe('other tab');
  });
});

describe('the address', () => {
  function openAt(search) {
    const app = openShell();
    const location = { search, pathname: '/game/', hash: '' };
    vi.stubGlobal('location', location);
    vi.stubGlobal('history', {
      replaceState: (_state, _title, address) => (location.search = new URL(address, 'https://shop.test').search),
    });
    openLink(new URLSearchParams(search), app.ui, app.shell);
    followScreen(app.ui, app.shell);
    return { ...app, location };
  }

  test.each(['daily', 'daily=2031-02-28', 'daily=a%20b', 'talisman', 'talisman=a0-c4-e0.a0-e0.end'])(
    'holds ?%s for as long as it is on show, and the rest for good',
    (link) => {
      const { shell, location } = openAt(`?${link}&debug&quality=low`);
      expect(location.search).toBe(`?${link}&debug&quality=low`);
      shell.leaveSandbox();
      expect(location.search).toBe('?debug&quality=low');
    },
  );

  test('drops a link that does not open', () => {
    expect(openAt('?talisman=nonsense').location.search).toBe('');
  });

  test('names a puzzle that was opened from a menu', () => {
    const { shell, location } = openAt('?seed=moss');
    shell.playDaily();
    expect(location.search).toBe('?daily&seed=moss');
  });
});
