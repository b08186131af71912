import { spawnBuilding } from '#prefabs/trade.ts';
import { standAt } from '#tests/fixtures/hearth.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { wait } from '#tests/fixtures/world.ts';
import { expect, gameWith, test } from './shop.ts';

function morningWithAPlanter() {
  const world = gameWith({ day: 8, coins: 20, tuning: { fewestEvents: 0 } });
  spawnBuilding(world, SHIPPED.buildings.get('planter'));
  wait(world, 0.1);
  standAt(world, { sleep: [1, 1], breakfast: [1, 3], cat: [0, 4], planters: [3, 3], desk: [3, 1], hook: [0, 2] });
  return world;
}

test('towers are linked by drag, by keyboard and by two taps, and the planter comes alive', async ({
  page,
  context,
  shop,
}) => {
  await shop.open(morningWithAPlanter());
  await page.keyboard.press('m');
  const remark = shop.dialog.getByRole('status');
  const centreOf = async (name) => {
    const { x, y, width, height } = await shop.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await expect(shop.button('Planters')).toHaveAccessibleDescription('3 short: no energy reaches it.');

  const [breakfast, planters] = [await centreOf('Breakfast'), await centreOf('Planters')];
  await page.mouse.move(breakfast.x, breakfast.y);
  await page.mouse.down();
  await page.mouse.move(planters.x, planters.y, { steps: 3 });
  await expect(remark).toHaveText('“Planters” lights up.');
  await page.mouse.up();
  await expect(shop.button('Planters')).toHaveAccessibleDescription('✓ Powered.');
  await expect(shop.button('Planters').locator('.alight')).toBeVisible();
  await expect(page.locator('.running.energy-icon-body')).toHaveCount(3);

  await shop.button('Planters').press('Enter');
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(shop.button('Talisman desk')).toHaveAccessibleDescription(
    '3 short: too little spirit or mind reaches it.',
  );

  const device = await context.newCDPSession(page);
  await device.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  for (const name of ['Sleep', 'Talisman desk']) {
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await centreOf(name)] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await expect(shop.button('Talisman desk')).toHaveAccessibleDescription('✓ Powered.');

  await shop.click('The cat');
  await shop.click('Charm hook');
  await expect(shop.button('Charm hook')).toHaveAccessibleDescription('1 charge is lit. 6 more for the next.');

  await shop.click('Open the shop');
  await expect(shop.button(/^Pick Garden Thyme/)).toContainText('1');
  await shop.click(/^More chores/);
  await expect(shop.dialog).toContainText('Thriving');
});
