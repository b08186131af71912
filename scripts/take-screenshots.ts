/** Retakes the README's picture: the built game on the high tier, at a moment that the expert bot plays to. */
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { toTicks } from '#components/data/time.ts';
import type { World } from '#components/world.ts';
import { shelfOf } from '#queries/brewing.ts';
import { customersInShop, visitsToCome } from '#queries/customers.ts';
import { dayOf } from '#queries/shop.ts';
import { runTick, startGame } from '#schedule';
import { consult } from '#src/bots/bot.ts';
import { expert } from '#src/bots/expert.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { BROWSER_FLAGS, findBrowser } from './find-browser.mjs';

const SIZE = { width: 1600, height: 900 };
const FIRST_DAY = 5;
const LAST_DAY = 28;
const CARDS = 6;
const CROWD = 3;
const GATHERING_TICKS = toTicks(12);
const SETTLING_MILLISECONDS = 8000;
const PATIENCE_MILLISECONDS = 120_000;

/** Dusk, with a hand that fans out and two ingredients in the pot. */
function isPretty(world: World): boolean {
  const added = world.events.filter((event) => event.type === 'ingredientAdded');
  const inPot = world.components.Cauldron.moves.flat().length;
  const isLate = dayOf(world) >= FIRST_DAY && visitsToCome(world) <= 1;
  return added.length > 0 && inPot === 2 && isLate && new Set(shelfOf(world)).size === CARDS;
}

function findMoment(): World {
  const content = loadContentFromDisk();
  for (let seed = 0; ; seed++) {
    const world = startGame(content, `picture ${seed}`);
    while (dayOf(world) <= LAST_DAY && !isPretty(world)) {
      consult(expert, world);
      runTick(world);
    }
    if (isPretty(world)) return world;
  }
}

const world = findMoment();
for (let visit = 0; visit < CROWD; visit++) {
  if (customersInShop(world).length < CROWD) world.commands.push({ type: 'spawnCustomer' });
  for (let tick = 0; tick < GATHERING_TICKS; tick++) runTick(world);
}

await build({ logLevel: 'warn' });
const server = await preview({ preview: { host: '127.0.0.1' } });
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
const page = await browser.newPage({ viewport: SIZE });
page.setDefaultTimeout(PATIENCE_MILLISECONDS);
await page.addInitScript(() => localStorage.setItem('emberwick.options', '{"showTips":false}'));
await page.goto(`${server.resolvedUrls?.local[0]}?quality=high`);

await page.getByRole('button', { name: 'Load' }).click();
const chooser = page.waitForEvent('filechooser');
await page.getByRole('button', { name: 'Import a file' }).click();
await (await chooser).setFiles({
  name: 'save.json',
  mimeType: 'application/json',
  buffer: Buffer.from(writeSave(world)),
});
await page.locator('.card').nth(2).hover();
await page.waitForTimeout(SETTLING_MILLISECONDS);
await page.screenshot({ path: 'docs/images/shop.jpg', quality: 88 });

await browser.close();
await server.close();
