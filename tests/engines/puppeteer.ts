/** Chromium and Firefox, as the system has them. */
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { launch, type LaunchOptions, type Page } from 'puppeteer-core';
import { BROWSER_FLAGS, findBrowser } from '#scripts/find-browser.mjs';
import { type Browser, type Tab, WITHIN_GESTURE_MILLISECONDS } from './driver.ts';

const tabOf = (page: Page): Tab => ({
  goto: (address) => page.goto(address),
  reload: () => page.reload(),
  evaluate: (run, argument) => page.evaluate(run, argument),
  clickAt: (x, y) => page.mouse.click(x, y),
  async doubleClickAt(x, y) {
    await page.mouse.move(x, y);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await setTimeout(WITHIN_GESTURE_MILLISECONDS);
    }
  },
  async holdEnter() {
    for (let press = 0; press < 3; press++) {
      await page.keyboard.down('Enter');
      await setTimeout(WITHIN_GESTURE_MILLISECONDS);
    }
    await page.keyboard.up('Enter');
  },
  resize: (size) => page.setViewport(size),
  screenshot: () => page.screenshot(),
});

async function start(options: LaunchOptions): Promise<Browser> {
  const browser = await launch(options);
  return { newTab: async () => tabOf(await browser.newPage()), quit: () => browser.close() };
}

/** Chromium's sandbox does not start for root, which CI runs as. */
export const startChromium = () => start({ executablePath: findBrowser(), args: [...BROWSER_FLAGS, '--no-sandbox'] });

/** Headless Firefox has no WebGL, so it gets a window. */
export const startFirefox = () =>
  start({
    browser: 'firefox',
    executablePath: execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    headless: false,
  });
