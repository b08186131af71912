import { SHORT_SEARCHES } from '#tests/fixtures/lively.ts';
import { afterDays, NO_QUOTA, weekWith } from '#tests/fixtures/market.ts';
import { expect, test } from './shop.ts';

test('a friend’s week is reloaded, lost, explained and begun again at one click', async ({ page, shop }) => {
  await page.goto('/?market=cradle.2.moss.end');
  await shop.button('Start the week').dblclick();
  await shop.unpack();
  await shop.saved();
  await page.reload();
  for (const name of [/^Market week On day 1/, 'Go on with day 1', 'Open the shop']) await shop.click(name);
  await shop.click('Close for the day');
  await expect(shop.dialog).toContainText('the week would be lost');
  await shop.click('Close anyway');
  await expect(shop.dialog).toContainText(/Day 1 needed \d stars in all, and you had 0/);
  await expect(shop.dialog.getByRole('textbox')).toHaveValue(/\?market=cradle\.2\.moss\.end$/);
  await expect(page.locator('.evening')).toHaveCount(0);
  await shop.click('Another go');
  await expect(shop.button('Unpack')).toBeVisible();
  for (const name of ['Menu', 'Quit to title', /^Market week/, 'History']) await shop.click(name);
  await expect(shop.dialog).toContainText('Short of stars on day 1');
});

test('a win opens a step and a kit, which travel in the export', { tag: '@sweep' }, async ({ page, shop }) => {
  await shop.open(afterDays(weekWith({ tuning: { ...NO_QUOTA, ...SHORT_SEARCHES, rivalInWeek1: 5 } }), 7, 'novice'));
  await expect(shop.dialog).toContainText('The week is yours!');
  await shop.click('Kits and history');
  await expect(shop.button(/^The Scullery/)).toBeEnabled();
  await expect(shop.button('Step 2')).toBeVisible();
  for (const name of ['Back', 'Quit to title', 'Load']) await shop.click(name);
  const file = await shop.download('Export everything');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await shop.click('Load');
  await shop.choose('Import a file', file);
  for (const name of ['Close', 'Back', 'Market week']) await shop.click(name);
  await expect(shop.button(/^The Hedge Basket/)).toContainText('Won at step 1');
});
