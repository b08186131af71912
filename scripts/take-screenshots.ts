/** Retakes the README's picture: the built game on the high tier, at a moment that the expert bot plays to. */
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { toTicks } from '#components/data/time.ts';
import type { World } from '#components/world.ts';
import { cauldronOf, mixOf, withinReach } from '#queries/brewing.ts';
import { customersInShop, visitsToCome } from '#queries/customers.ts';
import { dayOf } from '#queries/shop.ts';
import { runTick, startGame } from '#schedule';
import { consult } from '#src/bots/bot.ts';
import { expert } from '#src/bots/expert.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { BROWSER_FLAGS, findBrowser } from './find-browser.mjs';

const SIZE = { width: 1600, height: 900 };
const SEEDS = 40;
const FIRST_DAY = 4;
const LAST_DAY = 6;
const CARDS = 7;
const CROWD = 3;
const GATHERING_TICKS = toTicks(12);
const SETTLING_MILLISECONDS = 8000;
const PATIENCE_MILLISECONDS = 120_000;

/** Late in a day, with a potion under way and a hand that fans out. */
function isPretty(world: World): boolean {
  const isLate = dayOf(world) >= FIRST_DAY && visitsToCome(world) <= 1;
  const isWaiting = customersInShop(world).some((customer) => world.components.Customer.state[customer] === 'waiting');
  const isBrewing = mixOf(world, cauldronOf(world)).ingredients.length > 0;
  return isLate && isWaiting && isBrewing && new Set(withinReach(world)).size === CARDS;
}

function findMoment(): World {
  const content = loadContentFromDisk();
  for (let seed = 0; seed < SEEDS; seed++) {
    const world = startGame(content, `picture ${seed}`);
    while (dayOf(world) <= LAST_DAY && !isPretty(world)) {
      consult(expert, world);
      runTick(world);
    }
    if (isPretty(world)) return world;
  }
  throw new Error(`None of ${SEEDS} games came to a moment worth a picture.`);
}

const world = findMoment();
while (mixOf(world, cauldronOf(world)).ingredients.length > 1) {
  world.commands.push({ type: 'undo' });
  runTick(world);
}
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
await page.locator('.card').last().hover();
await page.getByText('Saved').waitFor();
await page.waitForTimeout(SETTLING_MILLISECONDS);
await page.screenshot({ path: 'docs/images/shop.jpg', quality: 88 });

await browser.close();
await server.close();
