import { readFileSync } from 'node:fs';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { novice } from '#src/bots/novice.ts';
import { Recorder, Replay } from '#src/save/recording.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { summarise } from '#src/save/summary.ts';
import { playRun, shopAtLift } from '#tests/fixtures/cellar.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { expect, gameWith, shopOn, test } from './shop.ts';

const summaryOf = (text) => summarise(readSave(text, SHIPPED).world);

/** Reads slot 1 of the browser's storage, after replacing its text if one is given. */
function slotText(page, replacement = null) {
  return page.evaluate(async (text) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const slots = (await done(indexedDB.open('emberwick'))).transaction('slots', 'readwrite').objectStore('slots');
    const save = await done(slots.get(1));
    if (text !== null) await done(slots.put({ ...save, text }, 1));
    return text ?? save.text;
  }, replacement);
}

test('closing the tab mid-brew loses nothing: not the pot, the redo, the name or the options', async ({
  page,
  context,
  shop,
}) => {
  const name = '<b>"Ünï"</b> =1+1';
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((window.askedToPersist = true));
  });
  await shop.newGame();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await shop.click('Unpack');
  await page.getByLabel('Name your shop').fill(name);
  for (const label of ['To the shelf', 'Menu', 'Options']) await shop.click(label);
  for (const choice of ['Busy', '115%']) await page.getByRole('radio', { name: choice, exact: true }).check();
  for (const label of ['Back', 'Resume']) await shop.click(label);
  for (const id of ['moon-honey', 'fizzing-barm']) await shop.card(id).click();
  for (const label of ['Stir', 'Stir', 'Undo']) await shop.click(label);
  await expect(shop.button('Redo')).toHaveAttribute('aria-disabled', 'false');
  await page.close({ runBeforeUnload: true });

  const next = await context.newPage();
  const again = shopOn(next);
  await next.goto('/');
  await expect(again.button(/^Continue/)).toContainText(name);
  await again.click(/^Continue/);
  await expect(again.count('potency')).toHaveText('2');
  await expect(next.locator('.day-name small')).toHaveText(name);
  await expect(next.locator('html')).toHaveAttribute('style', /--text-size: 1.15/);
  await again.click('Redo');
  await expect(again.count('potency')).toHaveText('4');
  await again.click('Menu');
  const { Shop } = JSON.parse(await again.download('Export this game')).body.state.entities[0];
  expect(Shop).toMatchObject({ name, mode: 'busy' });
});

test('of two tabs, the newer progress survives; the other says why, and can take over', async ({
  page,
  context,
  shop,
}) => {
  await shop.newGame('&debug');
  await shop.saved();
  const second = await context.newPage();
  const other = shopOn(second);
  await second.goto('/');
  await other.click(/^Continue/);

  await shop.click('grant coins');
  await expect.poll(async () => summaryOf(await slotText(page)).coins).toBe(120);
  await other.click('Pet the cat');
  await expect(second.getByRole('alert')).toContainText('Another tab');
  expect(summaryOf(await slotText(page)).coins).toBe(120);

  await other.click('Take over here');
  await expect(other.coins).toHaveText('120');
  await other.saved();
  await shop.click('grant coins');
  await expect(page.getByRole('alert')).toContainText('Another tab');
});

test('when writes throw there is a lasting warning and an export, and the old save is whole', async ({
  page,
  shop,
}) => {
  await shop.newGame('&debug');
  await shop.saved();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota is used up.', 'QuotaExceededError');
    };
  });
  await shop.click('grant coins');
  await expect(page.getByRole('alert')).toContainText('The quota is used up');
  await expect(page.locator('.save-indicator')).toHaveText('Not saving');
  expect(summaryOf(await shop.download('Export')).coins).toBe(120);
  expect(summaryOf(await slotText(page)).coins).toBe(20);
});

test('when touching storage throws, the game starts, plays and exports', async ({ page, shop }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await shop.newGame();
  await shop.unpack();
  await shop.click('Open the shop');
  await expect(shop.button(/^Greet/)).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('store nothing');
  expect(summaryOf(await shop.download('Export')).phase).toBe('open');
});

test('a damaged save names its cause, offers the last good backup, and is kept', async ({ page, shop }) => {
  await shop.newGame();
  await shop.unpack();
  for (const name of ['Menu', 'Quit to title']) await shop.click(name);
  await expect(shop.button(/^Continue/)).toBeVisible();
  const good = await slotText(page);
  const damages = [
    ['', 'is empty'],
    ['{"level":3}', 'not an Emberwick save'],
    [good.replace(/"version":\d+/, '"version":99'), 'newer Emberwick'],
    [good.slice(0, 300), 'cut short'],
  ];
  for (const [index, [text, cause]] of damages.entries()) {
    if (index > 0) await shop.click('Back');
    await slotText(page, text);
    await shop.click(/^Continue/);
    await expect(shop.dialog).toContainText(cause);
  }
  await shop.click('Load the backup');
  await expect(shop.card('wormwood')).toBeVisible();

  for (const name of ['Menu', 'Load', 'Backups']) await shop.click(name);
  const download = page.waitForEvent('download');
  await page.locator('.backups li', { hasText: 'kept as found' }).getByRole('button', { name: 'Export' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(good.slice(0, 300));
});

test('a failed import leaves the game alone; a save from other sheets is refunded; full slots ask', async ({
  page,
  shop,
}) => {
  await shop.newGame();
  for (const name of ['Menu', 'Load']) await shop.click(name);
  await shop.choose('Import a file', ' '.repeat(10_000_001));
  await expect(shop.dialog).toContainText('larger than 10 MB');
  await shop.click('Close');
  await expect(shop.coins).toHaveText('20');

  const relic = { ...SHIPPED.ingredients.get('wormwood'), id: 'old-relic' };
  const content = { ...SHIPPED, ingredients: new Map([['old-relic', relic], ...[...SHIPPED.ingredients].reverse()]) };
  await shop.choose('Import a file', writeSave(gameWith({ content, shelf: ['old-relic', 'wormwood'] })));
  await expect(shop.dialog).toContainText('“old relic” no longer exists');
  await shop.click('Close');
  await expect(page.locator('.card-name')).toHaveText(['Wormwood']);

  for (const name of ['Menu', 'Quit to title', 'New game', 'Menu', 'Quit to title', 'New game']) await shop.click(name);
  await expect(shop.dialog).toHaveAccessibleName('All slots are full');
  for (const name of ['Cancel', 'Load', 'Erase', 'Erase the shop']) await shop.click(name);
  await expect(page.getByLabel('Slot 1')).toContainText('Empty');
});

test('a recording has the same hash in Node and in Chromium, whichever made it', { tag: '@sweep' }, async ({
  page,
  shop,
}) => {
  await shop.newGame('&debug');
  await shop.click(/Pay$/);
  await shop.panel('pay per potency (coins)').fill('0');
  await shop.unpack();
  await shop.click('Open the shop');
  await shop.click(/^Greet/);
  await expect(shop.button('Accept')).toBeVisible();
  const report = await shop.download('export a bug report');
  const replay = new Replay(report, SHIPPED);
  while (!replay.isOver) replay.tick();
  expect(report).toContain('"key":"payPerPotency","value":0');
  expect(hashState(replay.world)).toBe(replay.recordedHash);

  const recorder = new Recorder(startGame(SHIPPED, 'node'));
  for (let day = 1; day <= 2; day++) playDay(novice, recorder);
  await shop.panel('speed').fill('16');
  await shop.choose('replay', recorder.write());
  await expect(page.getByRole('dialog')).toContainText(`State hash: ${hashState(recorder.world)}`, { timeout: 90_000 });

  // This page has not been below, so the replay must also wait for the cellar's systems.
  const trip = new Recorder(shopAtLift('node'));
  expect(playRun(trip.world, { deepest: 1, tick: () => trip.tick() }).counts.creatureDefeated).toBeGreaterThan(5);
  await shop.click('Close');
  await shop.choose('replay', trip.write());
  await expect(page.getByRole('dialog')).toContainText(`State hash: ${hashState(trip.world)}`, { timeout: 90_000 });
});

test('if a system throws, the game stops, keeps the last good save, and offers it with a bug report', async ({
  page,
  shop,
  errors,
}) => {
  await shop.newGame();
  await shop.unpack();
  await shop.saved();
  await page.evaluate(() => {
    const { shift } = Array.prototype;
    Array.prototype.shift = function () {
      if (this[0]?.type === 'openShop') throw new Error('A planted fault.');
      return shift.call(this);
    };
  });
  await shop.click('Open the shop');
  await expect(shop.dialog).toContainText('A planted fault.');
  expect(errors.splice(0)).toEqual([expect.stringContaining('A planted fault.')]);

  const { body } = JSON.parse(await shop.download('Export a bug report'));
  expect(body.commands.at(-1).command).toEqual({ type: 'openShop' });
  expect(body.hash).toBeNull();
  await shop.click('Load the last good save');
  await shop.card('wormwood').click();
  await expect(shop.count('bitter')).toHaveText('3');
  expect(summaryOf(await slotText(page)).phase).toBe('morning');
});

test('where the browser will not promise to keep the saves, a grown shop is told so, once', async ({ page, shop }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  await shop.open(gameWith({ day: 3 }));
  const advice = page.locator('.banner.keeping');
  await expect(advice).toContainText('may clear your saves');
  await shop.click('Keep them safe');
  expect(summaryOf(await shop.download('Export')).day).toBe(3);
  await page.evaluate(() => {
    const prompt = async () => (window.wasOffered = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await shop.click('Install');
  expect(await page.evaluate(() => window.wasOffered)).toBe(true);
  await shop.click('Close');
  await expect(advice).toBeHidden();
});

test('the panel asks before it overwrites or deletes a preset, or erases the game', async ({ page, shop }) => {
  await shop.newGame('&debug');
  await shop.click(/Presets$/);
  await shop.panel('preset name').fill('Mine');
  await shop.click('keep as a preset');
  const questions = {
    'keep as a preset': 'Replace the preset?',
    'delete the preset': 'Delete the preset?',
    erase: 'Erase slot 1?',
  };
  for (const [button, question] of Object.entries(questions)) {
    await shop.click(button);
    await expect(shop.dialog).toHaveAccessibleName(question);
    await shop.click('Cancel');
  }
  expect(await page.evaluate(() => localStorage.getItem('emberwick.tuning-presets'))).toContain('Mine');
  expect(summaryOf(await slotText(page)).day).toBe(1);
});
