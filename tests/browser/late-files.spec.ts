import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeSave } from '#src/save/save-manager.ts';
import { shopAtLift, worldAtDepth } from '#tests/fixtures/cellar.ts';
import { expect, test } from './shop.ts';

// The browser logs each file that it could not fetch.
test.afterEach(({ errors }) => {
  const others = errors.splice(0).filter((error) => !/Failed to load resource|CORS policy/.test(error));
  expect(others).toEqual([]);
});

/** Until the next try. */
const miss = (page, file) => page.route(file, (route) => route.fulfill({ status: 404 }));

async function tryAgain(page, shop, title) {
  await expect(shop.dialog).toHaveAccessibleName(title);
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), shop.click('Try again')]);
}

test('the page’s own script, the room and the panel can each be missing once', async ({ page, shop }) => {
  await miss(page, /index-.*\.js/);
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('did not load');
  await page.unrouteAll();
  await miss(page, /renderer-/);
  await shop.click('Try again');
  await tryAgain(page, shop, 'The room has not loaded');
  await expect(page.locator('.dusk.lifted')).toBeAttached();

  await miss(page, /panel-/);
  await page.keyboard.press('Backquote');
  await tryAgain(page, shop, 'The workbench has not loaded');
  await expect(shop.panel('speed')).toBeVisible();
});

test('missing sound and charts are told, and the game goes on', async ({ page, shop }) => {
  await miss(page, /studio-|OwnCharts-/);
  await page.goto('/');
  await shop.click('New game');
  await expect(shop.dialog).toHaveAccessibleName('The sound has not loaded');
  for (const name of ['Not now', 'Menu', 'Play statistics']) await shop.click(name);
  await tryAgain(page, shop, 'The charts have not loaded');
  await expect(shop.dialog.locator('.chart').first()).toBeVisible();
});

test('a cellar that was missing once opens at the second try, with a game that is stored nowhere', async ({
  page,
  shop,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await miss(page, /cellar-[^.]*\.css/);
  await shop.open(shopAtLift());
  await shop.click('Cellar');
  await tryAgain(page, shop, 'The cellar has not loaded');
  await expect(shop.button('Ride down')).toBeVisible();
});

test('a fight whose rules were missing once comes back, paused', async ({ page, shop }) => {
  await miss(page, /cellar-systems-/);
  await page.goto('/');
  await shop.click('Load');
  await shop.choose('Import a file', writeSave(worldAtDepth(1)));
  await shop.click('Resume');
  await tryAgain(page, shop, 'The cellar has not loaded');
  await shop.click('Resume');
  await expect(page.locator('.delve')).toBeVisible();
});

test('opened from a disk, the page says what to do instead', async ({ page }) => {
  await page.goto(pathToFileURL(resolve('dist/index.html')).href);
  await expect(page.getByRole('alert')).toContainText('cannot run from a file');
});

test('with no clipboard, Copy selects the link and says so', async ({ page, shop }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.goto('/?talisman=a0-c4-e0.a0-e0.end');
  await shop.click('Figures');
  await shop.click('Copy');
  await expect(page.getByRole('alert')).toContainText('It is selected');
  await expect(page.locator('.share input')).toBeFocused();
});

test('a screen that cannot be drawn says so', async ({ page, shop, errors }) => {
  await shop.newGame();
  await page.evaluate(() => {
    Date.prototype.toLocaleString = () => {
      throw new Error('A planted fault.');
    };
  });
  for (const name of ['Menu', 'Load']) await shop.click(name);
  await expect(shop.dialog).toContainText('A planted fault.');
  expect(errors.splice(0)).toEqual([expect.stringContaining('A planted fault.')]);
  await shop.click('Load the last good save');
  await expect(shop.button('Unpack')).toBeVisible();
});
