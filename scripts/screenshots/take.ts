/** `npm run screenshots [name...]`: retakes the pictures in docs/images and the title's still, from the built game on the high tier. */
import { chromium, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { build, preview } from 'vite';
import { TICKS_PER_SECOND } from '#components/core/time.ts';
import { BROWSER_FLAGS, findBrowser } from '#scripts/find-browser.mjs';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { ADMISSION_BUDGET, solveFigure } from '#systems/desk/rules/solve.ts';
import { busyCounter, fightAmongPots, tendedHearth } from './moments.ts';

const FOLDER = 'build/screenshots';
const SIZE = { width: 1600, height: 900 };
const STILL = { width: 960, height: 540, quality: 0.5 };
const SETTLING_MILLISECONDS = 10_000;
const PATIENCE_MILLISECONDS = 180_000;
const SHARDS_FLY_TICKS = 6;
const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;
const DESK_LEVEL = 14;
const DRAWN_SHARE = 0.7;

async function open(page: Page, save: string): Promise<void> {
  await page.getByRole('button', { name: 'Load' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a file' }).click();
  await (await chooser).setFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(save) });
  await page.locator('.hud, .delve').waitFor();
  // A fight opens paused.
  if (await page.locator('.delve').isVisible()) await page.getByRole('button', { name: 'Resume' }).click();
}

/** Frames go on, but the game's time moves only when it is told to, however slowly the picture is drawn. */
async function holdTime(page: Page): Promise<(milliseconds: number) => Promise<void>> {
  const clock = await page.evaluateHandle(() => {
    const held = { now: performance.now() };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => request(() => frame(held.now));
    return held;
  });
  return (milliseconds) =>
    clock.evaluate(async (held, step) => {
      held.now += step;
      await new Promise(requestAnimationFrame);
    }, milliseconds);
}

const PICTURES: Record<string, (page: Page) => Promise<void>> = {
  async still(page) {
    await holdTime(page);
    await page.locator('.dusk.lifted').waitFor({ state: 'attached' });
  },
  async shop(page) {
    await open(page, busyCounter());
    await page.locator('.card').last().hover();
  },
  async hearth(page) {
    await open(page, tendedHearth());
    await page.keyboard.press('m');
  },
  async desk(page) {
    const { name, figure } = [...loadContentFromDisk().talismans.values()][DESK_LEVEL];
    for (const name of ['Puzzles', 'Talismans']) await page.getByRole('button', { name }).click();
    await page.getByRole('button', { name: 'Figures' }).click();
    await page.getByRole('button', { name }).click();
    const solution = solveFigure(figure, ADMISSION_BUDGET);
    const path = solution.status === 'solved' ? solution.path : [];
    for (const dot of path.slice(0, path.length * DRAWN_SHARE)) await page.locator(`[data-dot="${dot}"]`).click();
  },
  async cellar(page) {
    const advance = await holdTime(page);
    const { save, ticksToGo } = fightAmongPots();
    await open(page, save);
    await page.waitForTimeout(SETTLING_MILLISECONDS);
    for (let tick = 0; tick < ticksToGo + SHARDS_FLY_TICKS; tick++) await advance(TICK_MILLISECONDS);
  },
};

/** The title's shop without the title, which stands in for the room until that is drawn. */
async function saveStill(page: Page): Promise<void> {
  await page.locator('#overlay').evaluate((overlay) => (overlay.style.visibility = 'hidden'));
  const picture = [...(await page.screenshot())];
  const address = await page.evaluate(
    async ({ bytes, width, height, quality }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const size = { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' } as const;
      canvas.getContext('2d')?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)]), size), 0, 0);
      return canvas.toDataURL('image/webp', quality);
    },
    { bytes: picture, ...STILL },
  );
  writeFileSync('assets/still.webp', Buffer.from(address.split(',')[1], 'base64'));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const unknown = names.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown) throw new Error(`There is no picture "${unknown}". Choose from ${Object.keys(PICTURES).join(', ')}.`);

await build({ logLevel: 'warn', build: { outDir: FOLDER } });
const server = await preview({ build: { outDir: FOLDER }, preview: { host: '127.0.0.1' } });
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
for (const name of names) {
  const page = await browser.newPage({ viewport: SIZE, serviceWorkers: 'block' });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  await page.addInitScript(() => localStorage.setItem('emberwick.options', '{"showTips":false}'));
  await page.goto(`${server.resolvedUrls?.local[0]}?quality=high`);
  await PICTURES[name](page);
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  await (name === 'still' ? saveStill(page) : page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 }));
  await page.close();
}
await browser.close();
await server.close();
