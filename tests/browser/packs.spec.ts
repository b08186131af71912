import { writeWorkbook } from '#src/packs/workbook.ts';
import { expect, gameWith, test } from './shop.ts';

const NAME = '<b>Sün</b> Quartz';
const rowsWith = (base) => [
  ['id', 'name', 'base'],
  ['wormwood', NAME, base],
];

async function addWorkbook(page, shop, opener, base) {
  const buffer = Buffer.from(await writeWorkbook([{ name: 'Ingredients', rows: rowsWith(base) }], 'xlsx'));
  const chooser = page.waitForEvent('filechooser');
  await shop.click(opener);
  await (await chooser).setFiles({ name: 'Autumn (2).xlsx', mimeType: 'application/octet-stream', buffer });
}

test('a game starts with a workbook from the title screen, and its export opens whole elsewhere', async ({
  page,
  shop,
}) => {
  await page.goto('/?seed=test');
  await shop.click('Packs');
  await addWorkbook(page, shop, 'Add a file', '7 suor');
  await expect(shop.dialog).toContainText(/tab "Ingredients", row 2, column "base".*Did you mean "sour"/);
  await addWorkbook(page, shop, 'Add a file', '7 sour');
  await expect(shop.dialog.getByRole('heading', { name: 'Autumn' })).toBeVisible();
  await shop.click('New game');
  await shop.click('Skip');
  await shop.unpack();
  await expect(shop.card('wormwood')).toContainText(NAME);

  for (const name of ['Menu', 'Load']) await shop.click(name);
  const save = await shop.download('Export');
  await shop.newGame();
  await shop.unpack();
  await expect(shop.card('wormwood')).toContainText('Wormwood');
  for (const name of ['Menu', 'Load']) await shop.click(name);
  await shop.choose('Import a file', save);
  await shop.card('wormwood').click();
  await page.mouse.move(0, 0);
  await expect(shop.count('sour')).toHaveText('7');
});

test('the report on a faulty pack is in front of the pause menu', async ({ page, shop }) => {
  await shop.open(gameWith(), 'debug');
  await shop.click(/Sheets$/);
  const chooser = page.waitForEvent('filechooser');
  await shop.click('pick a pack');
  await shop.button('Menu').dispatchEvent('click');
  await (await chooser).setFiles({ name: 'wishes.csv', mimeType: 'text/csv', buffer: Buffer.from('id,day\nnone,x') });
  await page.getByRole('button', { name: 'Close the sheet report' }).click();
  await expect(shop.button('Resume')).toBeVisible();
});
