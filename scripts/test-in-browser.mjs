/** Builds the game and runs the Playwright tests on it. Arguments are passed on to Playwright. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { BROWSER_SETTING, findBrowser } from './find-browser.mjs';

const DOWNLOAD_MILLISECONDS = 180_000;
const RULE = '!'.repeat(78);
const playwrightCli = fileURLToPath(import.meta.resolve('@playwright/test/cli'));

/** @type {(args: string[], options: import('node:child_process').SpawnSyncOptions) => { status: number | null }} */
const playwright = (args, options) =>
  spawnSync(process.execPath, [playwrightCli, ...args], { stdio: 'inherit', ...options });

function downloadedBrowser() {
  if (!existsSync(chromium.executablePath())) {
    console.log('No Chromium or Chrome was found. Trying Playwright’s download…');
    playwright(['install', '--no-shell', 'chromium'], { timeout: DOWNLOAD_MILLISECONDS });
  }
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

const browser = findBrowser() ?? downloadedBrowser();
if (!browser) {
  const verdict = process.env.CI
    ? 'THE BROWSER TESTS CANNOT RUN, WHICH FAILS UNDER CI'
    : 'THE BROWSER TESTS WERE SKIPPED';
  const advice = `Install Chromium or Chrome, or set ${BROWSER_SETTING} to its path.`;
  console.error(['', RULE, `${verdict}: there is no browser.`, advice, RULE, ''].join('\n'));
  process.exit(process.env.CI ? 1 : 0);
}

await build({ logLevel: 'warn' });
const { status } = playwright(['test', ...process.argv.slice(2)], {
  env: { ...process.env, [BROWSER_SETTING]: browser },
});
process.exit(status ?? 1);
