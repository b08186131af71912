/** Chromium and Firefox, as the system has them. */
import { execFileSync } from 'node:child_process';
import { launch, type LaunchOptions, type Page } from 'puppeteer-core';
import { BROWSER_FLAGS, findBrowser } from '#scripts/find-browser.mjs';
import type { Browser, Tab } from './driver.ts';

const tabOf = (page: Page): Tab => ({
  goto: (address) => page.goto(address),
  reload: () => page.reload(),
  evaluate: (run, argument) => page.evaluate(run, argument),
  clickAt: (x, y) => page.mouse.click(x, y),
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
