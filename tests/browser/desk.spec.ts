import { tabletOf } from '#systems/desk/queries.ts';
import { hasRedDot } from '#systems/desk/rules/board.ts';
import { linkTo } from '#systems/desk/rules/notation.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { play } from '#tests/fixtures/world.ts';
import { expect, gameWith, pathOf, shopOn, test } from './shop.ts';

const LEVELS = [...SHIPPED.talismans.values()];

async function centreOf(page, dot) {
  const { x, y, width, height } = await page.locator(`[data-dot="${dot}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a link opens a red-dot level, which is solved by dragging; a broken link says what is wrong', async ({
  page,
  context,
  shop,
}) => {
  const { figure, par } = LEVELS.find((level) => hasRedDot(level.figure));
  await page.goto(`/${linkTo(figure)}`);
  const [first, ...rest] = await Promise.all(pathOf(figure).map((dot) => centreOf(page, dot)));
  const status = shop.dialog.getByRole('status');

  // A finger that is cancelled, with a second one down, leaves nothing.
  const device = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await device.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  await touch('touchStart', { ...first, id: 0 });
  await touch('touchStart', { ...first, id: 0 }, { ...rest[0], id: 1 });
  await touch('touchCancel');
  await device.send('Emulation.setTouchEmulationEnabled', { enabled: false });
  await shop.click('Hint');
  await shop.click('Take the hint');
  await expect(status).toContainText('Start on the ringed dot');

  let warnings = 0;
  let pen = first;
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const [index, dot] of rest.entries()) {
    // Just short of the dot, the stroke is shown but not yet made.
    const shortBy = 40 / Math.hypot(dot.x - pen.x, dot.y - pen.y);
    await page.mouse.move(dot.x + (pen.x - dot.x) * shortBy, dot.y + (pen.y - dot.y) * shortBy, { steps: 3 });
    await expect(page.locator('.pattern')).toContainText(`${index} drawn`);
    await expect(page.locator('.ring.aim')).toBeAttached();
    warnings += await page.locator('.doomed .mark').count();
    await page.mouse.move(dot.x, dot.y);
    pen = dot;
  }
  await page.mouse.up();
  await expect(status).toHaveText(`Finished, in ${par} lines. That is par!`);
  expect(warnings).toBe(par - figure.lines.length);

  await page.goto(`/${linkTo(figure).slice(0, -6)}`);
  await expect(shop.dialog).toContainText('The link is cut short');
});

test('a figure drawn by keyboard becomes a charm, which the cauldron’s preview counts', async ({ page, shop }) => {
  await shop.open(gameWith({ day: 5, coins: 100, shelf: ['wormwood'] }));
  await page.keyboard.press('t');
  for (const dot of pathOf(LEVELS[0].figure)) await page.locator(`[data-dot="${dot}"]`).press('Enter');
  await expect(shop.button('Seal it')).toBeFocused();
  await page.keyboard.press('z');
  await expect(shop.dialog.getByRole('status')).toContainText('1 line to go');
  await expect(page.locator('.dot-button:focus')).toHaveAccessibleName(/where the pen is/);
  await page.keyboard.press('y');

  for (const name of ['Seal it', /^Buy: Talisman ink/, 'Scribe: Ember Knot', 'Back', 'Leave']) await shop.click(name);
  await shop.card('wormwood').click();
  await shop.button('Fire').hover();
  await expect(page.getByLabel('Preview')).toContainText('Ember Knot');
  await expect(shop.count('potency')).toHaveText(`0→${SHIPPED.charms.get('ember-knot').amounts[0]}`);
});

test('a hint says its price first, and one that was taken on a link counts in the shop', async ({ page, shop }) => {
  const world = gameWith({ day: 5 });
  play(world, { type: 'chooseGenerated', difficulty: 5, seed: 'hard' });
  await shop.open(world);
  await page.keyboard.press('t');
  await shop.click('Hint');
  await expect(shop.dialog.getByRole('status')).toContainText('good for strength 3 only, not 6');
  await shop.click('Not yet');
  await expect(page.locator('.figure-worth')).toHaveText('Good for strength 5, or 6 at par.');

  const other = await page.context().newPage();
  await other.goto(`/${linkTo(tabletOf(world).figure)}`);
  for (const name of ['Hint', 'Take the hint']) await shopOn(other).click(name);
  await other.close();
  await expect(page.locator('.figure-worth')).toHaveText('Good for strength 3, after a hint.');
});
