/** Editing the recipe and choosing the counter, with real clicks and keys. */
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { customerIn, wait } from '#tests/fixtures/world.ts';
import { expect, gameWith, setOut, test } from './shop.ts';

const SHELF = ['wormwood', 'wormwood', 'star-mercury', 'moon-honey', 'fizzing-barm'];

/** Each step's name, with the potency after it. */
async function expectRecipe(page, ...steps) {
  const labels = () => page.locator('.step').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const short = (label) => label.replace(/^Step \d+: (.*?)\. (?:Potency (\d+))?.*/, '$1 $2').trim();
  await expect.poll(async () => (await labels()).map(short)).toEqual(steps);
}

test('a step is moved, put in and taken out by mouse, each as previewed, and the marks follow', async ({
  page,
  shop,
}) => {
  const world = gameWith({ phase: 'open', shelf: SHELF, tuning: { crowdLimit: 0 } });
  customerIn(world, { id: 'hazel', order: { type: 'tonic', potency: 6 } });
  await shop.open(world);
  for (const id of ['star-mercury', 'wormwood']) await shop.card(id).click();
  await shop.click(/^Step 1/);
  await shop.button('Move it later').hover();
  await expect(shop.count('potency')).toHaveText('0→6');
  await shop.click('Move it later');
  await expect(page.locator('.gauge-mark.earned')).toHaveCount(1);

  await shop.card('wormwood').click();
  await page.mouse.move(0, 0);
  await expectRecipe(page, 'Wormwood 0', 'Wormwood 0', 'Star Mercury 12');
  await shop.click('Take out');
  await expectRecipe(page, 'Wormwood 0', 'Wormwood 0');
  await shop.click('Undo');
  await shop.button(/^Step 3/).dragTo(shop.button(/^Step 2/));
  await expectRecipe(page, 'Wormwood 0', 'Star Mercury 6', 'Wormwood 6');
});

test('keys edit the recipe, and a step with nothing to do stays as idle', async ({ page, shop }) => {
  await shop.open(gameWith({ shelf: SHELF }));
  for (const id of ['moon-honey', 'fizzing-barm']) await shop.card(id).click();
  await page.mouse.move(0, 0);
  await page.keyboard.press('w');
  await expectRecipe(page, 'Moon Honey 0', 'Fizzing Barm 0', 'Stir well 6');
  for (const key of ['a', 'Shift+A']) await page.keyboard.press(key);
  await expectRecipe(page, 'Moon Honey 0', 'Stir well', 'Fizzing Barm 0');
  await page.keyboard.press('r');
  await expectRecipe(page, 'Moon Honey 0', 'Fizzing Barm 0');
  await page.keyboard.press('Escape');
  await expect(page.locator('.step-tools, dialog')).toHaveCount(0);

  // As a gamepad does it.
  await shop.button(/^Step 1/).focus();
  await page.keyboard.press('Enter');
  await expect(shop.button('Move it later')).toBeFocused();
});

test('the twelve wordiest cards are all in sight, and swap with the pantry until a bottling', async ({
  page,
  shop,
}) => {
  const byWords = [...SHIPPED.ingredients.values()].sort(
    (a, b) => JSON.stringify(b.effects).length - JSON.stringify(a.effects).length,
  );
  const wordiest = byWords.slice(0, 12).map(({ id }) => id);
  const world = gameWith({ shelf: [...wordiest, 'wormwood', 'moon-honey'] });
  setOut(world, wordiest);
  wait(world, 0.1);
  await shop.open(world);
  await expect(page.locator('.hand .card-face')).toHaveCount(12);
  for (const rules of await page.locator('.hand .card-rules').all()) await expect(rules).toBeInViewport({ ratio: 1 });

  await shop.click(/^Pantry/);
  await shop.click(/^Wormwood/);
  await expect(page.getByRole('status')).toContainText('Wormwood is on the counter');
  await page.keyboard.press('Tab');
  await page.locator('.on-counter .card').last().press('Enter');
  await expect(page.locator('.free-place')).toHaveCount(1);
  await expect(page.locator('dialog .card:focus')).toHaveCount(1);
  await shop.click(/^Moon Honey/);
  await shop.click('Done');
  await shop.card('wormwood').click();
  await shop.click('Brew');
  await page.keyboard.press('p');
  await expect(page.locator('.stored .card').first()).toHaveAttribute('aria-disabled', 'true');
});
