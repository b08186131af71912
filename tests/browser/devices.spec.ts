import { LESSON } from '#src/input/pads/lesson.ts';
import { customerIn } from '#tests/fixtures/world.ts';
import { expect, frames, gameWith, test } from './shop.ts';

const SHELF = ['wormwood', 'wormwood', 'star-mercury', 'star-mercury'];

/** Runs in the page. Its language is English in capitals, and like a browser's translator it follows later changes. */
function translatePage(way) {
  const isText = (node) => node instanceof Text && node.data.trim() !== '';
  const WAYS = {
    replacing(node) {
      const font = document.createElement('font');
      font.append(node.data.toUpperCase());
      node.replaceWith(font);
    },
    merging(node) {
      let text = node.data;
      for (; isText(node.nextSibling); node.nextSibling.remove()) text += node.nextSibling.data;
      if (node.data !== text.toUpperCase()) node.data = text.toUpperCase();
    },
  };
  const overlay = document.querySelector('#overlay');
  function translate() {
    for (const element of overlay.querySelectorAll(':not(font)'))
      for (const node of [...element.childNodes].filter(isText))
        if (element.translate && node.isConnected) WAYS[way](node);
  }
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(overlay, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

for (const way of ['replacing', 'merging']) {
  test(`under a translator that works by ${way} text, it stays live and translated`, async ({ page, shop }) => {
    const world = gameWith({ phase: 'open', shelf: SHELF, tuning: { crowdLimit: 0 } });
    customerIn(world, { id: 'hazel', order: { type: 'tonic', potency: 6 } });
    await shop.open(world);
    await page.evaluate(translatePage, way);
    await expect(page.locator('.day-name h1')).toHaveText('DAY 2');
    await expect(page.locator('kbd', { hasText: 'Esc' })).toHaveText('Esc');

    await shop.card('wormwood').click();
    await shop.potHolds(1);
    await shop.card('star-mercury').click();
    await shop.potHolds(2);
    await expect(page.locator('.verdict')).toHaveText('6 ✓');
    await shop.click(/^Undo/);
    await expect(page.locator('.verdict')).toHaveText('0');
    await expect(page.locator('.day-clock span').first()).toHaveText('1 VISITOR LEFT');
    await shop.click(/^Redo/);
    for (const name of [/^Brew/i, /^Hand over/i]) await shop.click(name);
    await expect(page.locator('.day-clock span').first()).toHaveText(/^(0|NO) .*[A-Z]$/);
  });
}

test('a gamepad with no mapping is taught once, and then its Start opens the menu', async ({ page, shop }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 11 }, () => ({ pressed: false }));
    window.pad = { id: 'Old pad', index: 0, mapping: '', axes: [0, 0, -1, -1], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const BUTTONS = { A: 1, Menu: 7 };
  async function press(part) {
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    for (const pressed of [true, false]) {
      await page.evaluate(([index, state]) => (window.pad.buttons[index].pressed = state), [BUTTONS[part], pressed]);
      await frames(page, 2);
    }
  }
  await shop.open(gameWith({ shelf: SHELF }));
  await shop.card('wormwood').click();
  await press('Menu');
  await expect(shop.dialog).toContainText('Press the bottom face button');
  for (const part of LESSON) await press(part === 'Menu' ? 'Menu' : 'A');
  await expect(shop.dialog).toBeHidden();
  await shop.potHolds(1);

  await shop.saved();
  await page.reload();
  await shop.click(/^Continue/);
  await page.locator('.hud').waitFor();
  await press('Menu');
  await expect(shop.dialog).toContainText('Paused');
});

test('no tile of the hand moves as cards go into the pot, at any width', async ({ page, shop }) => {
  const kinds = ['wormwood', 'star-mercury', 'moon-honey', 'fizzing-barm', 'ember-chili', 'dragon-flint'];
  await shop.open(gameWith({ shelf: [...kinds, ...kinds] }));
  await page.setViewportSize({ width: 1024, height: 602 });
  const tilesByWidth = () =>
    page.locator('.hand.tiled').evaluate((hand) =>
      Array.from({ length: 60 }, (_, step) => {
        hand.style.width = `${250 + step * 5}px`;
        const tiles = [...hand.children].map((tile) => [tile.offsetLeft, tile.offsetTop, tile.offsetWidth].join());
        hand.style.width = '';
        return tiles.join(' ');
      }),
    );
  const before = await tilesByWidth();
  for (const id of ['wormwood', 'star-mercury', 'star-mercury']) await shop.card(id).click();
  await shop.potHolds(3);
  expect(await tilesByWidth()).toEqual(before);
});
