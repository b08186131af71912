import { expect, frames, gameWith, test } from './shop.ts';

const SHELF = ['wormwood', 'star-mercury', 'moon-honey', 'moon-honey'];
const dayHeading = (page, day) => page.getByRole('heading', { name: `Day ${day}`, exact: true });

/** Steps the focus until it rests on the control, as a player looking at the screen would. */
async function steerTo(control, step) {
  await control.evaluate(() => (window.steeredFrom = new Set()));
  for (let steps = 0; steps < 60; steps++) {
    const direction = await control.evaluate((goal) => {
      if (goal === document.activeElement) return null;
      const [from, to] = [document.activeElement, goal].map((element) => element.getBoundingClientRect());
      const across = to.left + to.right - from.left - from.right;
      const down = to.top + to.bottom - from.top - from.bottom;
      // Where the plain way has led nowhere, or round in a ring, a player tries the other axis.
      const isStuck = window.steeredFrom.delete(document.activeElement);
      if (!isStuck) window.steeredFrom.add(document.activeElement);
      if (Math.abs(across) > Math.abs(down) !== isStuck) return across > 0 ? 'Right' : 'Left';
      return down > 0 ? 'Down' : 'Up';
    });
    if (!direction) return;
    await step(direction);
  }
  throw new Error('The focus never got there.');
}

test('a day by keyboard alone, with a rebound key, and all of it announced', async ({ page, shop }) => {
  const { keyboard } = page;
  const heard = page.getByRole('log');
  const enter = async (control) => {
    await steerTo(control, () => keyboard.press('Tab'));
    await keyboard.press('Enter');
  };
  const nextStep = async (name) => {
    await expect(shop.button(name)).toBeVisible();
    await keyboard.press('e');
  };
  await page.goto('/?seed=test');
  for (const name of ['Options', 'Keys', 'Brew B']) await enter(shop.button(name));
  await keyboard.press('q');
  await keyboard.press('Escape');
  await enter(shop.button('Back'));
  await enter(shop.button('New game'));
  await enter(shop.button('Skip'));

  for (const name of ['Unpack', 'To the shelf']) await nextStep(name);
  await enter(shop.button('In the room: Pet the cat'));
  await expect(heard).toContainText('The cat purrs.');
  await nextStep('Open the shop');
  await expect(heard).toContainText('is at the counter.');
  await nextStep(/^Greet/);
  await expect(heard).toContainText(/orders Everyday Tonic: potency \d+\+/);
  await nextStep('Accept');

  await keyboard.press('1');
  await steerTo(shop.card('star-mercury'), (direction) => keyboard.press(`Arrow${direction}`));
  await expect(shop.count('potency')).toHaveText('0→6');
  await expect(shop.card('star-mercury')).toHaveAccessibleDescription(
    'Leaves 6 potency. It fits the order. It earns 1 star.',
  );
  await keyboard.press('Enter');
  await expect(heard).toContainText('The pot has 6 potency, from 2 of 4 ingredients.');
  await expect(shop.button('Brew').locator('kbd')).toHaveText('Q');
  await keyboard.press('q');
  await nextStep('Hand over');
  await expect(heard).toContainText('1 of 3 stars');

  for (const name of ['Close for the day', 'Close anyway', /^Buy: Small crate/]) await enter(shop.button(name));
  await expect(shop.button('Small crate: Ordered ✓')).toBeVisible();
  await nextStep('Sleep');
  await expect(dayHeading(page, 2)).toBeVisible();
});

test('a day by gamepad alone', { tag: '@sweep' }, async ({ page, shop }) => {
  const BUTTONS = { A: 0, B: 1, Y: 3, RT: 7, Menu: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
  await page.addInitScript(() => {
    const pad = {
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, pad];
  });
  const press = (name) =>
    page.evaluate(async (index) => {
      dispatchEvent(new Event('gamepadconnected'));
      for (const pressed of [true, false]) {
        navigator.getGamepads()[1].buttons[index].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }, BUTTONS[name]);
  const choose = async (control) => {
    await steerTo(control, press);
    await press('A');
  };
  const nextStep = async (name) => {
    await expect(shop.button(name)).toBeVisible();
    // Else the game takes it for the second half of a double press.
    await page.waitForTimeout(400);
    await press('Y');
  };

  await page.goto('/?seed=test');
  await choose(shop.button('New game'));
  await nextStep('Next');
  await choose(shop.button('Skip'));
  await nextStep('Unpack');
  await choose(shop.button('Suggest a name'));
  await nextStep('To the shelf');
  await expect(page.locator('.day-name small')).toHaveText('The Copper Kettle');
  await press('Menu');
  await choose(shop.button('Options'));
  const music = page.getByRole('slider', { name: 'Music' });
  await steerTo(music, () => press('Up'));
  await press('Left');
  await expect(music).toHaveValue('0.55');
  for (const title of ['Options', 'Paused']) {
    await expect(shop.dialog).toHaveAccessibleName(title);
    await press('B');
  }

  for (const name of ['Open the shop', /^Greet/, 'Accept']) await nextStep(name);
  for (const id of ['wormwood', 'moon-honey']) await choose(shop.card(id));
  await press('B');
  await choose(shop.card('star-mercury'));
  await expect(shop.count('sweet')).toHaveText('0');
  await expect(shop.button('Brew').locator('kbd')).toHaveText('RT');
  await press('RT');
  await nextStep('Hand over');
  for (const name of ['Close for the day', 'Close anyway', /^Buy: Small crate/]) await choose(shop.button(name));
  await nextStep('Sleep');
  await expect(dayHeading(page, 2)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, showsRoom: true });

  test('a day by touch alone: a tap previews and a second commits; a cancelled or second finger does nothing', {
    tag: '@sweep',
  }, async ({ page, context, shop }) => {
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const tap = async (...names) => {
      for (const name of names) await shop.button(name).tap();
    };
    await page.goto('/?seed=test');
    await tap('New game', 'Skip', 'Unpack', 'To the shelf', 'Open the shop', /^Greet/, 'Accept');
    await expect(page.locator('kbd')).toHaveCount(0);

    const { x, y } = await shop.card('wormwood').boundingBox();
    const finger = { x: x + 20, y: y + 20, id: 0 };
    await touch('touchStart', finger);
    await touch('touchStart', finger, { x: 200, y: 200, id: 1 });
    await touch('touchCancel');
    for (const reading of ['0→3', '3']) {
      await shop.card('wormwood').tap();
      await expect(shop.count('bitter')).toHaveText(reading);
    }
    for (const reading of ['0→6', '6']) {
      await shop.card('star-mercury').tap();
      await expect(shop.count('potency')).toHaveText(reading);
    }

    // The camera has the cauldron in the middle of the room area.
    await page.locator('.room-area').tap({ force: true });
    await expect(page.locator('.hover-label')).toContainText(/Stir.*Tap again/);
    await tap('Brew');
    await expect(page.getByLabel('Preview')).toContainText('Tap again to do this');
    await tap('Brew', 'Hand over', 'Chores', 'Close for the day', 'Close anyway');

    await page.setViewportSize({ width: 844, height: 390 });
    await tap(/^Buy: Small crate/, 'Sleep');
    await expect(dayHeading(page, 2)).toBeVisible();
  });
});

test('keys: layouts, typing, composing, holding, and where focus lands', async ({ page, shop }) => {
  await shop.open(gameWith({ shelf: SHELF }), 'debug');
  const press = (init) =>
    page.evaluate(
      (keys) => document.body.dispatchEvent(new KeyboardEvent('keydown', { ...keys, bubbles: true })),
      init,
    );

  await press({ key: '&', code: 'Digit1' });
  await shop.potHolds(1);
  await press({ key: 'z', code: 'KeyW', ctrlKey: true });
  await shop.potHolds(0);

  await press({ key: '1', code: 'Digit1', isComposing: true });
  await shop.panel('coins').pressSequentially('11');
  await shop.panel('coins').blur();
  // A held key acts once, so nothing is left running when its release goes elsewhere.
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('3');
  await shop.panel('coins').focus();
  await page.keyboard.up('3');
  await frames(page, 10);
  await shop.potHolds(1);

  await shop.card('star-mercury').focus();
  await page.keyboard.press('Tab');
  await expect(shop.count('sweet')).toHaveText('3→6');
  await page.keyboard.press('Enter');
  await expect(shop.card('moon-honey')).toHaveCount(0);
  await expect(shop.card('star-mercury')).toBeFocused();
});
