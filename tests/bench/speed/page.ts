/** The built page in Chromium with software WebGL: what it fetches, how it starts, and how it draws. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { spawnBuilding } from '#prefabs/trade.ts';
import { BROWSER_FLAGS, findBrowser } from '#scripts/find-browser.mjs';
import { isDelving } from '#systems/cellar/index.ts';
import { startWithCharms } from '#systems/charms/index.ts';
import { median } from '#tests/bench/figures.ts';
import { gameWith, shopOn } from '#tests/browser/shop.ts';
import { worldAtDepth } from '#tests/fixtures/cellar.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { customerIn, play, potionOnRack, wait } from '#tests/fixtures/world.ts';
import { hurryIntoGame, watchPage } from './watch-page.ts';
import sirv from 'sirv';

const FOLDER = 'build/bench';
const STARTS = 5;
const WATCHED_SECONDS = 4;
/** Three cards, a stir and two undos, at the pace of a player who has a plan. */
const BREWING = { keys: ['2', '3', '7', 's', 'z', 'z'], secondsApart: 1.5 };
const EMPTY_PAGE = '<body style="margin:0"><canvas width="1280" height="720"></canvas>';

/** Three at the counter, a full rack, twelve kinds in hand, five charms and every upgrade. */
export function busyShop() {
  const shelf = [...SHIPPED.ingredients.keys()].slice(0, 12);
  const world = gameWith({ day: 29, phase: 'open', shelf, tuning: { crowdLimit: 0 } });
  for (const def of SHIPPED.buildings.values()) spawnBuilding(world, def);
  startWithCharms(
    world,
    [...SHIPPED.charms.keys()].slice(0, 5).map((id) => ({ id, strength: 1 })),
  );
  for (const [id, spot] of Object.entries({ hazel: 'counterLeft', quill: 'counterMiddle', finn: 'counterRight' })) {
    customerIn(world, { id, spot, order: { type: 'tonic', potency: 30, dueDay: 29 } });
  }
  for (let bottle = 0; bottle < 8; bottle++) potionOnRack(world, { potency: bottle, sweet: bottle % 3 }, 'tonic');
  play(world, { type: 'add', ingredient: shelf[0] });
  wait(world, 0.1);
  return world;
}

async function withPage(browser, baseURL, use) {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  // tsx names functions through a helper, which the page lacks.
  await context.addInitScript('globalThis.__name = (named) => named');
  await context.addInitScript(watchPage);
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  return use(page, shopOn(page)).finally(() => context.close());
}

/** From an empty cache to the first customer, pressing each button as soon as it is there. */
async function startAfresh(page, shop) {
  await page.addInitScript(hurryIntoGame);
  await page.goto('/?quality=low&seed=bench');
  await page.locator('.hud').waitFor();
  await page.locator('.dusk.lifted').waitFor({ state: 'attached' });
  await shop.unpack();
  await shop.click('Open the shop');
  await shop.button(/^Greet/).waitFor();
  return page.evaluate(() => window.watched.start());
}

/** Frames a second, and the most draw calls in one. */
async function watchDrawing(page) {
  await page.evaluate(() => window.watched.frames.splice(0));
  await page.waitForTimeout(WATCHED_SECONDS * 1000);
  const frames = await page.evaluate(() => window.watched.frames.splice(0));
  return { rate: frames.length / WATCHED_SECONDS, calls: Math.max(0, ...frames) };
}

/** It clears a canvas of the same size in every frame, so it pays for presenting and nothing else. */
async function emptyPage(page) {
  await page.goto(`data:text/html,${EMPTY_PAGE}`);
  await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2', { alpha: false, antialias: false });
    const frame = (now) => {
      requestAnimationFrame(frame);
      gl.clearColor((now / 1000) % 1, 0, 0, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    };
    requestAnimationFrame(frame);
  });
  await page.waitForTimeout(500);
  return watchDrawing(page);
}

/** Only the frames that are drawn count, since a move may hold the picture up. */
async function watchBrewing(page) {
  const start = performance.now();
  await page.evaluate(() => window.watched.frames.splice(0));
  for (const key of BREWING.keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(BREWING.secondsApart * 1000);
  }
  const frames = await page.evaluate(() => window.watched.frames.splice(0));
  return (frames.filter((calls) => calls > 0).length * 1000) / (performance.now() - start);
}

async function watchWorld(world, page, shop) {
  await shop.open(world, 'quality=low');
  if (!isDelving(world)) await shop.click('Keep the shop open');
  await page.waitForTimeout(10_000);
  const playing = await watchDrawing(page);
  if (playing.calls === 0) throw new Error('Nothing was drawn, so the game must be paused.');
  const brewingRate = isDelving(world) ? null : await watchBrewing(page);
  await page.keyboard.press('Escape');
  await page.waitForTimeout(2000);
  return { ...playing, brewingRate, paused: await watchDrawing(page) };
}

function transferred(paths) {
  const files = [...new Set(paths)].map((path) => readFileSync(join(FOLDER, path === '/' ? 'index.html' : path)));
  const total = (sizeOf) => Math.round(files.reduce((sum, file) => sum + sizeOf(file), 0) / 1000);
  return { plain: total((file) => file.length), zipped: total((file) => Math.min(file.length, gzipSync(file).length)) };
}

export async function measure() {
  await build({ logLevel: 'error', build: { outDir: FOLDER } });
  const fetched = [];
  const serve = sirv(FOLDER);
  const server = createServer((request, response) => {
    response.on('finish', () => response.statusCode === 200 && fetched.push(request.url.split('?')[0]));
    serve(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  const inPage = (use) => withPage(browser, `http://127.0.0.1:${server.address().port}`, use);

  const starts = [];
  for (let start = 0; start < STARTS; start++) starts.push(await inPage(startAfresh));
  const { plain, zipped } = transferred(fetched);
  const empty = await inPage(emptyPage);
  const shop = await inPage((...parts) => watchWorld(busyShop(), ...parts));
  const cellar = await inPage((...parts) => watchWorld(worldAtDepth(4, 'bench'), ...parts));
  await browser.close();
  server.close();

  const moments = ['title', 'playable', 'shown', 'longestTask', 'longestWithShaders'];
  const [title, playable, shown, longest, longestWithShaders] = moments.map((name) =>
    Math.round(median(starts.map((start) => start[name]))),
  );
  const share = shop.rate / empty.rate;
  const pausedCalls = shop.paused.calls + cellar.paused.calls;
  return [
    {
      what: 'Transfer until day 1 is played',
      measured: `${zipped} kB gzipped`,
      baseline: `${plain} kB plain`,
      target: 'at most 750 kB',
      holds: zipped <= 750,
    },
    {
      what: 'Title usable',
      measured: `${title} ms`,
      target: 'under 1 s',
      holds: title < 1000,
    },
    {
      what: 'Day 1 playable',
      measured: `${playable} ms, ${(playable / title).toFixed(1)}×`,
      baseline: `the title: ${title} ms`,
      target: 'at most 2.5×',
      holds: playable / title <= 2.5,
    },
    {
      what: 'The room in place of its still',
      measured: `${shown} ms, ${(shown / title).toFixed(1)}×`,
      baseline: `the title: ${title} ms`,
    },
    {
      what: 'Longest task until day 1 is played',
      measured: `${longest} ms`,
      baseline: `with shaders: ${longestWithShaders} ms`,
      target: 'at most 200 ms',
      holds: longest <= 200,
    },
    {
      what: 'A day-29 shop, low tier',
      measured: `${shop.rate.toFixed(1)} fps, ${share.toFixed(2)}×`,
      baseline: `an empty page: ${empty.rate.toFixed(1)} fps`,
      target: 'at least 0.7×',
      holds: share >= 0.7,
    },
    {
      what: 'The same while brewing',
      measured: `${shop.brewingRate.toFixed(1)} fps, ${(shop.brewingRate / shop.rate).toFixed(2)}×`,
      baseline: `between brews: ${shop.rate.toFixed(1)} fps`,
    },
    {
      what: 'The cellar, low tier',
      measured: `${cellar.rate.toFixed(1)} fps, ${(cellar.rate / empty.rate).toFixed(2)}×`,
      baseline: `an empty page: ${empty.rate.toFixed(1)} fps`,
      target: 'at least 0.6×',
      holds: cellar.rate / empty.rate >= 0.6,
    },
    {
      what: 'Draw calls, shop and cellar',
      measured: `${shop.calls}, ${cellar.calls}`,
      target: 'at most 60, 80',
      holds: shop.calls <= 60 && cellar.calls <= 80,
    },
    {
      what: 'Draw calls while paused',
      measured: String(pausedCalls),
      baseline: `playing: ${shop.calls + cellar.calls}`,
      target: 'none',
      holds: pausedCalls === 0,
    },
  ];
}
