import { dailyPuzzleOf } from '#src/puzzles/shown.ts';
import { solvePuzzle } from '#systems/puzzles/rules/index.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { add } from '#tests/fixtures/world.ts';
import { expect, test } from './shop.ts';

const linkOnShow = async (shop) => /\?puzzle=\S+$/.exec(await shop.dialog.getByRole('textbox').last().inputValue())[0];

test('a medal is won in the book, and is still there after a reload', async ({ page, shop }) => {
  await page.goto('/');
  for (const name of ['Puzzles', 'Next puzzle']) await shop.click(name);
  await shop.brew([add('wormwood'), add('star-mercury')]);
  await expect(shop.dialog).toContainText('A card can only turn what is already in the pot.');
  await shop.click('Next puzzle');
  await page.reload();
  await expect(shop.card('fizzing-barm')).toBeVisible();
  for (const name of ['Leave', 'Puzzles']) await shop.click(name);
  await expect(shop.button(/^Bitter First/)).toHaveAccessibleName(/Gold medal/);
});

test('the daily puzzle’s result has a link that spells it out', async ({ page, shop }) => {
  const { best } = solvePuzzle(dailyPuzzleOf(SHIPPED, '2031-02-28').puzzle, SHIPPED);
  await page.goto('/?daily=2031-02-28');
  await shop.brew(best.recipe.moves);
  await page.goto(`/${await linkOnShow(shop)}`);
  await shop.brew(best.recipe.moves);
  await expect(shop.dialog).toContainText(`Potency ${best.potency}, where the best possible is ${best.potency}.`);
});

test('a puzzle from the editor opens from its link, with its title as text; a cut link says so', async ({
  page,
  shop,
}) => {
  await page.goto('/');
  for (const name of [
    'Puzzles',
    'Make a puzzle',
    /^Wormwood/,
    /^Star Mercury/,
    'Twist',
    /The Long Speech/,
    'Pot and title',
  ])
    await shop.click(name);
  await page.getByLabel('Title').fill('<b>"Ünï"</b>');
  await expect(shop.dialog).toContainText('The best is 10, and that is proved.');
  const link = await linkOnShow(shop);
  await page.goto(`/${link}`);
  await expect(page.getByText('<b>"Ünï"</b>')).toBeVisible();
  await shop.brew([add('wormwood'), add('star-mercury')]);
  await expect(shop.dialog).toContainText('Perfect!');
  await page.goto(`/${link.slice(0, -20)}`);
  await expect(shop.dialog).toContainText('cut short');
});
