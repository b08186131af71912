import { meet } from '#systems/regulars/bonds.ts';
import { customerIn, play } from '#tests/fixtures/world.ts';
import { expect, gameWith, test } from './shop.ts';

const lineOf = (page) => page.locator('.scene-line');

test('the opening is read by key and by mouse, goes back, and gives a line of the recipe', async ({ page, shop }) => {
  await page.goto('/?seed=test');
  await shop.click('New game');
  await expect(lineOf(page)).toContainText('Sign for the cat');
  await page.keyboard.press('1');
  await page.keyboard.press('e');
  await expect(page.getByRole('log')).toContainText('Mayor Brock: Mistress Crake left you the lot');
  await shop.click('Back');
  await expect(lineOf(page)).toContainText('Sign for the cat');
  while (await shop.button('Skip').isVisible()) await shop.click('Next');
  await expect(page.locator('.scene-find')).toContainText('Hot from the fire');
  await shop.click('Carry on');
  for (const name of ['Book', 'Story', 'One key, one cauldron, one cat']) await shop.click(name);
  await expect(page.locator('.transcript')).toContainText('It is for a fire.');
});

test('a choice cannot be skipped or tapped through, and is kept across a reload', async ({ page, shop }) => {
  const world = gameWith({ day: 12, phase: 'open', untold: ['vane-regatta-before'] });
  play(world, { type: 'closeShop' });
  await shop.open(world);
  await shop.click('Skip');
  await expect(shop.button('Move the jar.')).toBeVisible();
  for (const key of ['e', 'Enter']) await page.keyboard.press(key);
  await shop.click('Leave it where it is.');
  await expect(lineOf(page)).toContainText('I am the opposition');

  await page.reload();
  await shop.click(/^Continue/);
  await expect(lineOf(page)).toContainText('inspect the puddle');
  await shop.click('Skip');
  await expect(shop.button('Sleep')).toBeVisible();
});

test('the ticket shows which way the pot goes, and the evening tells that one', async ({ page, shop }) => {
  const shelf = ['moon-honey', 'glow-berry'];
  const world = gameWith({ day: 12, phase: 'open', shelf, untold: ['button-stump'], tuning: { crowdLimit: 0 } });
  customerIn(world, { id: 'button', order: { type: 'courage', story: 'button-3', potency: 0, dueDay: 12 } });
  world.components.Regular.questDone[meet(world, 'button')] = 2;
  await shop.open(world);
  await shop.card('moon-honey').click();
  await page.keyboard.press('f');
  await expect(page.locator('.ways .taken')).toContainText('Button goes now');
  await page.keyboard.press('z');
  await page.mouse.move(0, 0);
  await expect(page.locator('.ways .taken')).toContainText('It keeps for next year');
  for (const name of ['Brew', 'Hand over', 'Lovely', 'Close the shop']) await shop.click(name);
  await expect(lineOf(page)).toContainText('It’s on the shelf');
  await shop.click('Skip');
  // The scene has the keys until the tick that ends it.
  await expect(page.locator('.scene')).toHaveCount(0);
  await page.keyboard.press('j');
  await expect(shop.dialog).toContainText('Sleeping Seed');
});

test('when the story does not load, the player is told and can play on', async ({ page, shop, errors }) => {
  await page.route('**/opening-*.js', (route) => route.abort());
  await page.goto('/?seed=test');
  await shop.click('New game');
  await expect(shop.dialog).toContainText('The story has not loaded');
  await shop.click('Not now');
  await expect(shop.button('Unpack')).toBeVisible();
  errors.length = 0;
});

test('at a choice the arrows find a button, though the one that had the focus is gone', async ({ page, shop }) => {
  const world = gameWith({ day: 24, phase: 'open', untold: ['bottles'] });
  play(world, { type: 'closeShop' });
  await shop.open(world);
  await shop.click('Skip');
  await expect(page.locator('.scene-words')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('button:focus')).toBeVisible();
});
