/** One gesture, one action: a whole day in which every button is double-clicked, or has Enter held on it. */
import { expect, frames, gameWith, test } from './shop.ts';

test.use({ isHasty: true });

const pause = (page) => page.evaluate(() => window.pauseAWhile());

/** Each lets the page answer the first press before the next, so that what appears under it is there to be hit. */
const GESTURES = {
  async 'a double click'(page, target) {
    await target.hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await frames(page, 3);
    }
  },
  async 'a held Enter'(page, target) {
    await page.keyboard.press('Shift');
    await target.focus();
    for (let repeat = 0; repeat < 3; repeat++) {
      await page.keyboard.down('Enter');
      await frames(page, 3);
      await pause(page);
    }
    await page.keyboard.up('Enter');
  },
};

/** Notes each press that gets as far as a button, or the room. */
function noteActions() {
  window.actions = [];
  document.addEventListener(
    'click',
    ({ target }) => window.actions.push(target.closest('button, canvas')?.outerHTML.slice(0, 80)),
    true,
  );
}

const commandsOf = async (page, shop) => {
  await shop.click('Menu');
  await pause(page);
  return JSON.parse(await shop.download('Export a bug report')).body.commands.map(({ command }) => command.type);
};

for (const [name, gesture] of Object.entries(GESTURES)) {
  test(`${name} on each button of a day acts once`, { tag: '@sweep' }, async ({ page, shop }) => {
    await page.addInitScript(noteActions);
    async function press(wanted) {
      const target = typeof wanted === 'string' || wanted instanceof RegExp ? shop.button(wanted) : wanted;
      await target.waitFor();
      await pause(page);
      await page.evaluate(() => (window.actions = []));
      await gesture(page, target);
      expect(await page.evaluate(() => window.actions), String(wanted)).toHaveLength(1);
    }

    /** Presses all the buttons that match, but those that may repeat, and leaves any window by its first button. */
    async function pressAll(selector) {
      const buttons = page.locator(`:is(${selector}) button:visible:not([data-repeats])`);
      await buttons.first().waitFor();
      for (let index = 0; index < (await buttons.count()); index++) {
        await press(buttons.nth(index));
        while (await shop.dialog.count()) await press(shop.dialog.locator('footer button').first());
      }
    }

    await page.goto('/?seed=test');
    await press('New game');
    await press('Skip');
    await press('Skip guide');
    await press('Unpack');
    await press('To the shelf');
    await press('Open the shop');
    await press(/^Greet/);
    await press('Accept');
    await shop.potHolds(0);
    await pressAll('.top-row, .cauldron, .order-tabs');

    await press('Give up');
    await press('Cancel');
    for (const step of ['Hint', 'Show a good move', 'Show the recipe', 'Pour it', /^Brew/]) await press(step);
    await press(page.locator('.rack button').first());
    await press('Pour away');
    await press('Cancel');
    await press('Hand over');
    await press('Dismiss the sale');
    await press(/^Greet/);
    await press('Decline');
    await press('Close for the day');
    await press('Close anyway');

    await pressAll('.crates');
    await pressAll('.evening .pages');
    await press('Back to the cauldron');
    await press('Supplier');
    await press('Sleep');
    await expect(page.getByRole('heading', { name: 'Day 2' })).toBeVisible();

    await pause(page);
    const steps = ['unpack', 'openShop', 'greet', 'accept', 'serve', 'greet', 'decline', 'closeShop', 'sleep'];
    expect((await commandsOf(page, shop)).filter((type) => steps.includes(type))).toEqual(steps);
  });

  test(`${name} repeats a move that can be undone`, async ({ page, shop }) => {
    await shop.open(gameWith({ shelf: ['wormwood', 'wormwood', 'moon-honey'] }));
    await pause(page);
    await gesture(page, shop.card('wormwood'));
    await shop.potHolds(2);
    await pause(page);
    await gesture(page, shop.button('Undo'));
    await shop.potHolds(0);
  });
}
