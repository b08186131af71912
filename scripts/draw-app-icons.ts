/** `npm run icons`: draws app-icon.svg into the PNG icons of the installed app. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { APP_ICONS } from './app-icons.ts';
import { BROWSER_FLAGS, findBrowser } from './find-browser.mjs';

const ART = readFileSync(new URL('app-icon.svg', import.meta.url), 'utf8');
/** An icon that no launcher crops brings its own round corners, and shows the flask larger. */
const LOOKS = { any: { corners: '22%', zoom: 1.15 }, maskable: { corners: '0', zoom: 1 } };

const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
for (const { src, size, purpose } of APP_ICONS) {
  const { corners, zoom } = LOOKS[purpose];
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`
    <style>
      body { margin: 0 }
      div { border-radius: ${corners}; overflow: hidden }
      svg { display: block; scale: ${zoom} }
    </style>
    <div>${ART}</div>`);
  await page.screenshot({ path: `public/${src}`, omitBackground: true });
}
await browser.close();
