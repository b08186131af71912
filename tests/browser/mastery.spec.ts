import { expect } from '@playwright/test';
import { customerIn } from '#tests/fixtures/world.ts';
import { gameWith, test } from './shop.ts';

test('three stars bring a rank, and pointing at a crate shows what it would do for the board', async ({
  page,
  shop,
}) => {
  const shelf = ['wormwood', 'wormwood', 'star-mercury', 'dragon-flint'];
  const world = gameWith({ phase: 'open', shelf, renown: 29, tuning: { crowdLimit: 0 } });
  customerIn(world, { id: 'hazel', order: { type: 'tonic', potency: 6 } });
  await shop.open(world);
  await expect(page.locator('.ticket [data-reach="found"]')).toHaveCount(3);
  for (const id of shelf) await shop.card(id).click();
  await expect(page.locator('.ticket .mark.passed')).toHaveCount(3);

  for (const name of ['Brew', 'Hand over']) await shop.click(name);
  await expect(shop.dialog).toContainText('Kettle-minder');
  for (const name of ['Well deserved', 'Close the shop']) await shop.click(name);

  await expect(page.locator('.board [data-reach="impossible"]')).toHaveCount(6);
  await page.locator('.crates > li').last().hover();
  await expect(page.locator('.board .mark:first-child[data-reach="found"]')).toHaveCount(2);
});
