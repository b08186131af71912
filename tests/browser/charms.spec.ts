import { offerDraft } from '#systems/charms/index.ts';
import { hang } from '#tests/fixtures/charms.ts';
import { customerIn, play } from '#tests/fixtures/world.ts';
import { expect, gameWith, test } from './shop.ts';

test('a draft survives a reload, and its charm is swapped in and the old one sold', async ({ page, shop }) => {
  const world = gameWith({ day: 3, phase: 'open', renown: 0, coins: 0 });
  hang(world, 'ember-knot');
  offerDraft(world, 1);
  play(world, { type: 'closeShop' });
  await shop.open(world);
  const offers = page.locator('.draft .charm-head b');
  await expect(offers).toHaveCount(3);
  const names = await offers.allInnerTexts();
  await expect(shop.dialog).toContainText('Goes with Ember Knot');

  await page.reload();
  await shop.click(/^Continue/);
  await expect(offers).toHaveText(names);
  await offers.first().click();
  await shop.click(/^Take /);
  await shop.click(/^Swap/);
  await shop.click(/Ember Knot/);
  await expect(page.locator('.charm-hooks .charm-head b')).toHaveText([names[0]]);
  await shop.click(/^Sell Ember Knot/);
  await shop.click(/^Sell/);
  await expect(shop.coins).toHaveText('20');
});

test('the order of the hooks and a muted charm change the potion at once', async ({ page, shop }) => {
  const world = gameWith({ day: 8, phase: 'open', shelf: ['coal-nugget'], tuning: { crowdLimit: 0 } });
  hang(world, 'thimble', { id: 'honey-drop', strength: 5 });
  customerIn(world, { id: 'hazel', order: { type: 'tonic', potency: 1 } });
  await shop.open(world);
  await shop.card('coal-nugget').click();
  await expect(shop.button(/^Honey Drop/)).toHaveAccessibleName(/worth 10 /);

  await page.keyboard.press('j');
  await expect(shop.dialog).toContainText('+10 potency to this brew');
  await shop.click('Move Honey Drop left');
  await expect(page.locator('.charm-hooks .charm-head b')).toHaveText(['Honey Drop', 'Silver Thimble']);
  await expect(shop.dialog).toContainText('+13 potency to this brew');
  await shop.click('Mute: Honey Drop');
  await expect(shop.dialog).not.toContainText('potency to this brew');
});
