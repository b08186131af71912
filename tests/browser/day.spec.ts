import { factsOf } from '#src/stats/facts.ts';
import { readLog } from '#src/stats/files.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { customerIn, potionOnRack } from '#tests/fixtures/world.ts';
import { expect, gameWith, test } from './shop.ts';

test.describe('with the room in motion', () => {
  test.use({ showsRoom: true });

  test('a whole day with real clicks: guide, hints, sale, ledger, crate, and the next morning', async ({
    page,
    shop,
  }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await shop.newGame();
    // The camera is still gliding back from the opening scene.
    await expect(async () => {
      await page.mouse.click(...(await shop.findInRoom('Pet the cat', 0.55)));
      await expect(shop.button(/^Inspired/)).toBeVisible({ timeout: 3000 });
    }).toPass();
    await shop.unpack();
    await shop.click('Open the shop');
    await shop.click(/^Greet/);
    await shop.click('Accept');

    await expect(shop.card('wormwood')).toHaveAttribute('data-guided');
    await shop.card('wormwood').click();
    await shop.card('star-mercury').hover();
    await expect(shop.count('potency')).toHaveText('0→6');
    await expect(page.locator('.checklist .met')).toHaveCount(1);
    await shop.card('star-mercury').click();
    await shop.click('Undo');
    await expect(shop.count('bitter')).toHaveText('3');
    await shop.click('Redo');
    await shop.click('Brew');
    await shop.click('Hand over');
    await expect(page.getByRole('img', { name: '1 of 3 stars' })).toBeVisible();

    for (let visitor = 2; visitor <= 3; visitor++) {
      await shop.click(/^Greet/);
      await shop.click('Hint');
      const verdict = page.locator('.hint-body > p');
      await expect(verdict).not.toContainText('thinking');
      if (!(await verdict.textContent()).startsWith('Yes')) {
        await shop.click('Decline');
        continue;
      }
      for (const name of ['Show a good move', 'Show the recipe', 'Pour it', 'Brew', 'Hand over'])
        await shop.click(name);
      await expect(page.getByLabel('Sale', { exact: true })).toContainText('Paid');
    }

    await shop.click('Close the shop');
    const ledger = page.getByRole('region', { name: 'Ledger' });
    await expect(page.locator('.board-note')).not.toHaveCount(0);
    await shop.click('Ledger');
    const gain = Number((await ledger.locator('.total b').textContent()).replace('+', ''));
    expect(gain).toBeGreaterThan(0);
    await expect(shop.coins).toHaveText(String(20 + gain));
    await shop.button(/^Buy: Small crate/).dblclick();
    await expect(ledger).toContainText('On order8');
    await shop.click('Sleep');
    await expect(page.getByRole('heading', { name: 'Day 2' })).toBeVisible();
    await shop.click('Unpack');
    await expect(shop.dialog).toContainText('New!');

    for (const name of ['To the shelf', 'Menu', 'Play statistics']) await shop.click(name);
    await expect(page.getByRole('row', { name: 'Woke on day 2' })).toContainText('1 of 1');
    const orders = factsOf(readLog(await shop.download('Export')), 'order');
    expect(orders).toMatchObject([{ outcome: 'served', undos: 1, hints: 0 }, { undos: 0 }, { undos: 0 }]);
    expect(orders[1].hints).toBeGreaterThan(0);
    for (const name of ['Turn off and erase', 'Turn off and erase', 'Back']) await shop.click(name);
    await expect(shop.button('Play statistics')).toBeFocused();
    await shop.click('Quit to title');
    await expect(shop.button(/^Continue/)).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem('emberwick.statistics'))).toBeNull();
  });
});

test('a hand of 20 kinds shows its rules and can be sorted; a hand of 3 warns before it washes an effect away', async ({
  page,
  shop,
}) => {
  const kinds = [...SHIPPED.ingredients.keys()].slice(0, 12);
  await shop.open(gameWith({ shelf: kinds }));
  await expect(shop.card('fizzing-barm')).toContainText('Stir turn 1 Sweet into 2 Potency');
  await page.locator('[data-count="spicy"]').click();
  await expect(page.locator('.card').first()).toContainText('Spicy');
  await page.keyboard.press('1');
  await expect(shop.count('spicy')).toHaveText('3');
  await expect(page.locator('.hand > *').first()).toHaveText('In the pot', { useInnerText: true });

  await shop.open(gameWith({ shelf: ['moon-honey', 'fizzing-barm', 'wormwood'] }));
  await shop.card('moon-honey').click();
  await shop.card('fizzing-barm').click();
  await shop.card('wormwood').hover();
  await expect(page.getByLabel('Preview')).toContainText('Washes away the Stir effect of Fizzing Barm');
  await shop.click('Stir well');
  await expect(shop.count('potency')).toHaveText('6');
});

test('a wrong potion is handed back with the reason, and a right one goes into the book', async ({ page, shop }) => {
  const world = gameWith({ phase: 'open', shelf: ['wormwood', 'star-mercury', 'wormwood', 'star-mercury'] });
  customerIn(world, { id: 'hazel', order: { type: 'tonic', potency: 6 } });
  potionOnRack(world, { potency: 2 }, 'tonic');
  await shop.open(world);
  await shop.click(/^Everyday Tonic of potency 2/);
  await shop.click('Offer to Hazel');
  await shop.click('Hand over anyway');
  await expect(page.locator('.speech')).toContainText('Potency 6+');

  for (const id of ['wormwood', 'star-mercury']) await shop.card(id).click();
  for (const name of ['Brew', 'Hand over', 'Book', 'Regulars']) await shop.click(name);
  await expect(shop.dialog).toContainText(/served.*handed the wrong potion/);
  await shop.click('Ingredients');
  await page.getByRole('searchbox').fill('liquid');
  await expect(page.locator('.herbal .card-name')).toHaveText(['Star Mercury']);
  for (const name of ['Recipes', 'Pour']) await shop.click(name);
  await expect(shop.count('potency')).toHaveText('6');
});

test('day 28 has an ending, and play goes on; practice uses nothing up', async ({ page, shop }) => {
  await shop.open(gameWith({ day: 28, phase: 'open', shelf: ['wormwood'], tuning: { crowdLimit: 0 } }));
  await shop.closeEarly();
  for (const name of ['Keep the shop open', 'Sleep']) await shop.click(name);
  await expect(page.getByRole('heading', { name: 'Day 29' })).toBeVisible();

  for (const name of ['Menu', 'Practice cauldron']) await shop.click(name);
  await shop.card('wormwood').click();
  await shop.click('Brew');
  await expect(shop.card('wormwood')).toContainText('×4');
  await shop.click('Leave');
  await expect(shop.card('wormwood')).toHaveAccessibleName(/You have 1\./);
});
