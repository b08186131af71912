/** `npm run screenshots [name...]`: retakes the pictures in docs/images and the title's still, from the built game on the high tier. */
import { chromium, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { build, preview } from 'vite';
import { TICKS_PER_SECOND } from '#components/core/time.ts';
import { BROWSER_FLAGS, findBrowser } from '#scripts/find-browser.mjs';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { ADMISSION_BUDGET, solveFigure } from '#systems/desk/rules/solve.ts';
import { gifOf, shoot } from './film.ts';
import { beforeChain, busyCounter, fightAmongPots, tendedHearth } from './moments.ts';

const FOLDER = 'build/screenshots';
const SIZE = { width: 1600, height: 900 };
const STILL = { width: 960, height: 540, quality: 0.5 };
const FILM = { viewport: { width: 1280, height: 720 }, width: 800, height: 450, frames: 34, leadIn: 6, delay: 100 };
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

/** They would take a charm's number away before its first frame is shot. Its animation hides it in time. */
const dropLongTimers = (page: Page) =>
  page.evaluate((longest) => {
    const start = window.setTimeout;
    Reflect.set(window, 'setTimeout', (run: () => void, delay = 0) => (delay > longest ? 0 : start(run, delay)));
  }, FILM.delay);

const hide = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((elements) => {
    for (const { style } of elements) style.visibility = 'hidden';
  });

/** The page's own animations follow the held clock too. */
const stepAnimations = (page: Page, milliseconds: number) =>
  page.evaluate((step) => {
    for (const animation of document.getAnimations()) {
      const time = animation.playState === 'paused' ? Number(animation.currentTime) + step : 0;
      animation.pause();
      animation.currentTime = time;
    }
  }, milliseconds);

/** One that returns a file has taken its own picture. */
const PICTURES: Record<string, (page: Page) => Promise<{ path: string; bytes: Uint8Array } | void>> = {
  /** The title's shop without the title, which stands in for the room until that is drawn. */
  async still(page) {
    await holdTime(page);
    await page.locator('.dusk.lifted').waitFor({ state: 'attached' });
    await page.waitForTimeout(SETTLING_MILLISECONDS);
    await hide(page, '#overlay');
    return { path: 'assets/still.webp', bytes: await shoot(page, STILL, STILL.quality) };
  },
  async chain(page) {
    await page.setViewportSize(FILM.viewport);
    await open(page, beforeChain());
    await page.waitForTimeout(SETTLING_MILLISECONDS);
    await hide(page, '.lasting-banners');
    const advance = await holdTime(page);
    await dropLongTimers(page);
    const frames: Buffer[] = [];
    while (frames.length < FILM.frames) {
      if (frames.length === FILM.leadIn) await page.keyboard.press('b');
      await advance(FILM.delay);
      await stepAnimations(page, FILM.delay);
      frames.push(await shoot(page, FILM));
    }
    return { path: 'docs/images/chain.gif', bytes: gifOf(frames, FILM, FILM.delay) };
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
  const file = await PICTURES[name](page);
  if (file) writeFileSync(file.path, file.bytes);
  else {
    await page.waitForTimeout(SETTLING_MILLISECONDS);
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
  }
  await page.close();
}
await browser.close();
await server.close();
