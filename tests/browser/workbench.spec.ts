import { changed, shippedSheets } from '#tests/content/sheets.ts';
import { expect, gameWith, test } from './shop.ts';

const NEW_ROW = {
  name: '<b>Sün</b> Quartz',
  source: 'mineral',
  base: '7 sour',
  day: '1',
  weight: '1',
  shape: 'crystal',
};
const sheetWith = (cells) =>
  changed(shippedSheets(), 'ingredients', 'sun-quartz', { ...NEW_ROW, ...cells }).ingredients;

const control = (page, label) => page.locator('.lil-controller', { has: page.getByText(label, { exact: true }) });

/** As Excel's "Unicode Text" saves it. */
async function drop(page, text) {
  await page.locator('.bench').waitFor({ state: 'attached' });
  await page.evaluate(
    (base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'Book1.txt'));
      document.querySelector('.bench').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    Buffer.from(`\uFEFF${text}`, 'utf16le').toString('base64'),
  );
}

async function grantNewIngredient(page, shop) {
  await shop.click(/Grant an item$/);
  await control(page, 'item').locator('select').selectOption({ label: NEW_ROW.name });
  await shop.click('grant');
}

test('the panel tunes, searches, grants, spawns, skips, steps and inspects; software rendering gets the low tier', async ({
  page,
  shop,
}) => {
  await shop.open(gameWith({ phase: 'open' }));
  await page.keyboard.press('Backquote');
  await expect(shop.panel('quality')).toHaveValue('low');
  await shop.click(/Brewing$/);
  await shop.panel('cauldron capacity (ingredients)').fill('6');
  await shop.potHolds(0, 6);
  await shop.click('grant coins');
  await expect(shop.coins).toHaveText('100');
  await shop.click('spawn a customer');
  await expect(shop.button(/^Greet/)).toBeVisible();
  expect(Number(await shop.panel('draw calls').inputValue())).toBeLessThanOrEqual(60);

  await page.getByLabel('Search the panel').fill('cauldronCap');
  await expect(page.locator('.lil-controller:visible')).toHaveClass([/is-changed/]);
  await shop.click('Reset cauldron capacity');
  await shop.potHolds(0);
  await page.getByLabel('Search the panel').clear();

  await shop.panel('paused').check();
  await shop.click('skip to day');
  await expect(page.getByRole('heading', { name: 'Day 7' })).toBeVisible();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const tick = Number(await shop.panel('tick').inputValue());
  await shop.click('step');
  await expect(shop.panel('tick')).toHaveValue(String(tick + 1));

  await shop.click(/Inspector$/);
  await shop.click(/Stock$/);
  await shop.panel('amounts · coins').fill('-5');
  await page.keyboard.press('Enter');
  await expect(page.locator('.bench-status')).toContainText('Stock.amounts.coins cannot hold that');
  await shop.panel('amounts · coins').fill('55');
  await page.keyboard.press('Enter');
  await expect(shop.coins).toHaveText('55');
});

test('a bot at the counter closes the windows that its own deeds open', async ({ page, shop }) => {
  await shop.open(gameWith({ day: 5, phase: 'evening', coins: 100 }), 'debug');
  await shop.panel('speed').fill('16');
  await page.getByRole('combobox', { name: 'played by' }).selectOption('the expert bot');
  // Tonight it seals a charm, and in the morning it unpacks a crate.
  await expect(page.locator('.day-bar')).toContainText(/visitors? left/);
});

test('a sheet dropped into a running game is brewed with, outlasts a bad one and a reload, and can be taken out', async ({
  page,
  shop,
}) => {
  const overlay = page.locator('.sheet-overlay');
  await shop.open(gameWith({ shelf: ['moon-honey'] }), 'debug');
  await shop.card('moon-honey').click();
  await drop(page, sheetWith({}));
  await expect(overlay).toContainText('the pack Book1');
  await drop(page, sheetWith({ base: '7 suor' }));
  await expect(overlay).toContainText(/Book1.txt, row \d+, column "base".*Did you mean "sour"/);
  await grantNewIngredient(page, shop);
  await page.keyboard.press('Backquote');
  await expect(shop.card('sun-quartz')).toContainText(NEW_ROW.name);
  await shop.card('sun-quartz').click();
  await page.mouse.move(0, 0);
  await expect(shop.count('sour')).toHaveText('7');
  await expect(shop.count('sweet')).toHaveText('3');
  await page.keyboard.press('b');
  await shop.potHolds(0);
  await shop.saved();

  await page.reload();
  await shop.click('Load');
  await expect(shop.dialog).toContainText('Day 2 · Book1');
  await shop.click('Play');
  await expect(shop.card('sun-quartz')).toBeVisible();
  await shop.click(/Sheets$/);
  for (const name of ['remove the pack', 'Remove']) await shop.click(name);
  await expect(shop.dialog).toContainText('“sun quartz” no longer exists');
  await page.keyboard.press('Escape');
  await shop.button('load').dispatchEvent('click');
  await shop.button('Backups').dispatchEvent('click');
  await expect(page.locator('.backups')).toContainText('Replaced or erased');
});

test.describe('with the cards photographed', () => {
  test.use({ showsRoom: true });

  test('fifty reloads of the sheets leave geometries, textures and listeners flat', { tag: '@sweep' }, async ({
    page,
    context,
    shop,
  }) => {
    let bakes = 0;
    page.on('worker', (worker) => worker.on('close', () => bakes++));
    await shop.open(gameWith({ shelf: ['wormwood'] }), 'debug');
    await page.setViewportSize({ width: 640, height: 360 });
    // The room, and then its furnishings.
    await expect.poll(() => bakes).toBe(2);
    const device = await context.newCDPSession(page);
    const picture = shop.card('wormwood').locator('img').first();
    let reloads = 0;
    async function reloadAndCount(times) {
      for (let done = 0; done < times; done++) {
        const before = await picture.elementHandle().then(async (image) => [image, await image.getAttribute('src')]);
        const cells = { shape: 'crystal', colour: `#${(0x102030 + ++reloads * 0x030201).toString(16)}` };
        await drop(page, changed(shippedSheets(), 'ingredients', 'wormwood', cells).ingredients);
        await page.waitForFunction(([image, src]) => image.src !== src, before);
      }
      await device.send('HeapProfiler.collectGarbage');
      const { jsEventListeners } = await device.send('Memory.getDOMCounters');
      return [await shop.panel('geometries').inputValue(), await shop.panel('textures').inputValue(), jsEventListeners];
    }
    const [geometries, textures, listeners] = await reloadAndCount(2);
    const after = await reloadAndCount(50);
    expect(after.slice(0, 2)).toEqual([geometries, textures]);
    // The browser keeps a few from the latest reloads for a while, and their sheets may still be being stored.
    await expect.poll(async () => (await reloadAndCount(0))[2] - listeners).toBeLessThan(25);
  });
});

test('the panel grants a charm, and jumps to a scene and a festival', async ({ page, shop }) => {
  const folder = (title) => page.locator('.lil-gui .lil-gui', { has: page.getByText(title, { exact: true }) }).last();
  await shop.open(gameWith({ day: 4 }), 'debug');
  await shop.click(/Grant an item$/);
  await folder('Grant an item').getByRole('combobox').first().selectOption('charm');
  await folder('Grant an item').getByRole('combobox').last().selectOption({ label: 'Two Peas' });
  await shop.click('grant');
  await expect(shop.button(/^Two Peas: worth/)).toBeAttached();

  await shop.click(/Jump to a scene$/);
  await folder('Jump to a scene').getByRole('combobox').selectOption({ label: 'A very tall caller' });
  await shop.click('jump to scene');
  await expect(page.locator('.scene')).toContainText('A very tall caller');
  await shop.button('Skip').press('Enter');

  await shop.click('jump to festival');
  await expect(page.locator('.ceremony')).toContainText('Lantern Night');
});
