/** Fifty trips to the cellar in the built page, in software WebGL, and what the page holds after every ten. */
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { BROWSER_FLAGS, findBrowser } from '#scripts/find-browser.mjs';
import { shopOf } from '#systems/core/queries.ts';
import { shopOn } from '#tests/browser/shop.ts';
import { SHIPPED, shopAtLift } from '#tests/fixtures/cellar.ts';

const TRIPS = 50;
const REPORT_EVERY = 10;
const OUT_DIR = 'build/trips';

await build({ logLevel: 'warn', build: { outDir: OUT_DIR } });
const server = await preview({
  build: { outDir: OUT_DIR },
  preview: { host: '127.0.0.1', port: Number(process.env.EMBERWICK_TEST_PORT ?? 0) },
});
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
const page = await browser.newPage({
  baseURL: server.resolvedUrls.local[0],
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 0.25,
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
page.setDefaultTimeout(120_000);
const devTools = await page.context().newCDPSession(page);
await devTools.send('Performance.enable');
const shop = shopOn(page);
const world = shopAtLift('trips');
world.components.Tuning.overrides[shopOf(world)] = { rideSeconds: 0.3, ascentSeconds: 0.1 };
await shop.open(world, 'debug&quality=low');

/** The panel lifts the limit of one trip an evening. */
async function makeTrip(depth) {
  await shop.panel('depth').fill(String(depth));
  await shop.panel('depth').blur();
  await shop.click('jump to depth');
  await page.locator('.whereabouts').waitFor();
  await page.evaluate(() => document.activeElement.blur());
  // The mana is only spent once the floor is built and the game goes on.
  await page.keyboard.press('2');
  await page.waitForFunction(() => Number(document.querySelector('.gauge.mana').ariaValueNow) < 100);
  await page.waitForFunction(() => Number(document.querySelector('.gauge.mana').ariaValueNow) > 70);
  await page.keyboard.press('m');
  await shop.click('Ride home');
  await page.locator('dialog.haul').waitFor();
  await page.keyboard.press('Escape');
}

async function counts() {
  await page.waitForTimeout(1000);
  await devTools.send('HeapProfiler.collectGarbage');
  const { metrics } = await devTools.send('Performance.getMetrics');
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  return {
    geometries: Number(await shop.panel('geometries').inputValue()),
    textures: Number(await shop.panel('textures').inputValue()),
    listeners: metric('JSEventListeners'),
    nodes: metric('Nodes'),
    'heap, MB': Math.round(metric('JSHeapUsedSize') / 1e6),
  };
}

const table = {};
for (let trip = 1; trip <= TRIPS; trip++) {
  await makeTrip(1 + (trip % SHIPPED.depths.size));
  if (trip % REPORT_EVERY === 0) table[`after ${trip} trips`] = await counts();
}
console.table(table);
await browser.close();
await server.close();
