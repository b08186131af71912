import { PAD } from '#src/ui/controls.ts';
import { shopOf } from '#systems/core/queries.ts';
import { cellarRoom, fromMiddle, MIDDLE } from '#tests/fixtures/cellar-room.ts';
import { keeperIn, shopAtLift } from '#tests/fixtures/cellar.ts';
import { expect, frames, test } from './shop.ts';

/** The keeper's place, to the metre, as the map shows it. */
const placeOnMap = (page) =>
  page.locator('.whereabouts .keeper-dot').evaluate((dot) => ({ x: dot.cx.baseVal.value, z: dot.cy.baseVal.value }));

const movesRight = async (page) => {
  const { x } = await placeOnMap(page);
  await expect.poll(async () => (await placeOnMap(page)).x, { intervals: [50] }).toBeGreaterThan(x);
};

/** A running keeper would cross two metres in the time that this watches for. */
async function expectStill(page) {
  const runFor = (seconds) =>
    page.evaluate(async (wanted) => {
      // A long frame counts for as little as it does in the game.
      for (let run = 0, last = performance.now(); run < wanted; last = performance.now()) {
        await new Promise(requestAnimationFrame);
        run += Math.min(0.25, (performance.now() - last) / 1000);
      }
    }, seconds);
  await runFor(0.3);
  const place = await placeOnMap(page);
  await runFor(0.45);
  expect(await placeOnMap(page)).toEqual(place);
}

const gauge = (page, name) => page.getByRole('meter', { name });

test('the cellar loads when first wanted, and a trip is begun, continued after a reload, and ended', async ({
  page,
  shop,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const world = shopAtLift();
  world.components.Tuning.overrides[shopOf(world)] = { rideSeconds: 0.5, ascentSeconds: 0.2 };
  await shop.open(world);
  await expect(shop.button('Cellar')).toBeVisible();
  expect(fetched.filter((url) => /cellar/.test(url))).toEqual([]);

  await shop.click('Cellar');
  await expect(shop.button('Ride down')).toBeFocused();
  await shop.click(/^Brine Blaze/);
  await shop.click('Gentle');
  await shop.click('Ride down');
  await expect(page.getByRole('heading', { name: /The Old Vaults/ })).toBeVisible();
  expect(fetched.filter((url) => /cellar/.test(url)).length).toBeGreaterThan(2);
  await expect(page.locator('.action-bar .spell')).toHaveCount(2);
  await expect(page.getByRole('log')).toContainText('Run with W A S D or the arrows.');

  await page.reload();
  await shop.click(/^Continue/);
  await expect(shop.dialog).toHaveAccessibleName('Paused');
  await shop.click('Resume');
  await expect(shop.button('Soothing Mend, 55 mana')).toBeVisible();
  await page.keyboard.press('e');
  await expect(shop.dialog).toContainText('Gentle mode');
  await shop.click('Ride home');
  await expect(shop.dialog).toContainText('You went as far as depth 1. Your satchel is empty.');
  await shop.click('Close');
  await page.keyboard.press('l');
  await expect(shop.dialog).toContainText('The lift makes one trip an evening.');
});

test.describe('with the picture drawn', () => {
  test.use({ showsRoom: true });

  test('keys go by position and stop with the focus; the mouse aims; the satchel opens', { tag: '@sweep' }, async ({
    page,
    context,
    shop,
  }) => {
    const { keyboard } = page;
    const { world, put } = cellarRoom();
    put('Pot', fromMiddle(-1.1, 0), { holds: 'ore' });
    put('Shrine', fromMiddle(0, -1.3), { id: 'gale', isSpent: false });
    await shop.open(world);
    await expect(shop.button('Strike').locator('img')).toBeVisible();

    await keyboard.press('e');
    await expect(shop.button('Gust')).toBeVisible();
    // The keeper faces the viewer, so only the pointer can turn the blow toward the pot.
    await page.mouse.click(300, 370);
    await expect(shop.button('Satchel: 1 find, weight 6')).toBeVisible();

    // On AZERTY the key under W says Z.
    const device = await context.newCDPSession(page);
    await device.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'z', code: 'KeyW' });
    await keyboard.down('a');
    await expect(gauge(page, 'Vitality')).not.toHaveAttribute('aria-valuenow', '100');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await keyboard.up('a');
    await keyboard.down('ArrowDown');
    await expect.poll(async () => (await placeOnMap(page)).z, { intervals: [50] }).toBeGreaterThan(MIDDLE.z);
    await keyboard.up('ArrowDown');

    await keyboard.down('d');
    await movesRight(page);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await expectStill(page);

    await keyboard.press('Backquote');
    await expect(shop.panel('draw calls')).toHaveValue(/^([5-9]|[1-7]\d)$/);
    await keyboard.down('d');
    await movesRight(page);
    await shop.panel('coins').focus();
    await keyboard.up('d');
    await expectStill(page);
    await shop.panel('coins').blur();

    await keyboard.down('d');
    await movesRight(page);
    await keyboard.press('m');
    await expect(shop.dialog).toContainText('Ore ×1');
    await expectStill(page);
    await keyboard.press('m');
    await expect(shop.dialog).toBeHidden();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('one thumb runs while the other casts, a cancelled touch stops, and a gamepad takes over', async ({
    page,
    context,
    shop,
  }) => {
    await page.addInitScript(() => {
      window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [window.pad];
    });
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { world } = cellarRoom();
    world.components.BaseStats.values[keeperIn(world)].manaRegen = 0;
    await shop.open(world);
    await expect(shop.button('Strike').locator('img')).toBeVisible();
    await page.touchscreen.tap(422, 200);

    const thumb = { x: 160, y: 300, id: 0 };
    await touch('touchStart', { ...thumb, x: 100 });
    await touch('touchMove', thumb);
    await movesRight(page);
    const { x, y } = await shop.button(/^Searing Bolt/).boundingBox();
    await touch('touchStart', thumb, { x: x + 25, y: y + 25, id: 1 });
    await expect(gauge(page, 'Mana')).toHaveAttribute('aria-valuenow', '82');
    await movesRight(page);
    await touch('touchCancel');
    await expectStill(page);

    const press = async (button) => {
      for (const pressed of [true, false]) {
        await page.evaluate(([index, state]) => (window.pad.buttons[index].pressed = state), [PAD[button], pressed]);
        await frames(page, 2);
      }
    };
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    await press('RB');
    await expect(gauge(page, 'Mana')).toHaveAttribute('aria-valuenow', '50');
    await expect(shop.button('Roll').locator('kbd')).toHaveText('A');
    await page.evaluate(() => (window.pad.axes[0] = 1));
    await movesRight(page);
    await press('Menu');
    await expect(shop.dialog).toContainText('Paused');
  });
});
