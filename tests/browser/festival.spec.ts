import { festivalDay } from './festival-tour.ts';
import { expect, test } from './shop.ts';

test('a contest is played by mouse and keys, comes back after a reload, and ends with a charm', async ({
  page,
  shop,
}) => {
  const keeper = page.locator('.entrant-keeper td');
  await shop.open(festivalDay(7));
  await shop.click('To the stage');
  await expect(page.locator('.spoken')).toContainText('welcome to Lantern Night');
  await page.keyboard.press('e');
  await expect(page.locator('.spoken h2')).toHaveText('Ottoline Vane');
  await shop.click('Skip');
  await page.keyboard.press('Enter');

  await shop.card('glow-berry').click();
  if (await page.locator('.checklist .unmet').count()) await shop.click('Fire');
  await expect(page.locator('.checklist .unmet')).toHaveCount(0);
  const promised = await page.locator('.checklist .verdict').first().innerText();
  await page.keyboard.press('b');
  await expect(keeper.first()).toHaveText('?');
  await shop.saved();

  await page.reload();
  await shop.click(/^Continue/);
  await expect(keeper.first()).toHaveText('?');
  await shop.click('Skip');
  await expect(keeper.first()).toHaveText(String(Number.parseInt(promised)));

  for (const name of ['Round 2', 'Pass', 'Pass', 'Skip', 'Round 3', 'Pass', 'Pass', 'Skip', 'The prizes'])
    await shop.click(name);
  await expect(page.locator('.headline')).toHaveText('Third place');
  await shop.click('Skip');
  await shop.click('Choose a charm');
  await page.locator('.draft button').first().click();
  await shop.click(/^Take /);
  await expect(page.locator('.toast')).toContainText('is hung up');
  await shop.click('Go home');
  await expect(page.locator('.poster')).toContainText('The Puddle Regatta');
});
