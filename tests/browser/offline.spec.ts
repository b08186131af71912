import { once } from 'node:events';
import { createServer } from 'node:http';
import { writeSave } from '#src/save/save-manager.ts';
import { cellarRoom } from '#tests/fixtures/cellar-room.ts';
import { add } from '#tests/fixtures/world.ts';
import { expect, test } from './shop.ts';
import sirv from 'sirv';

const SUB_PATH = '/games/emberwick/';

test.use({ serviceWorkers: 'allow', bakesRoom: true });

async function serveUnderSubPath() {
  const files = sirv('dist');
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // A server that is left open by a failure must not keep the test run alive.
  server.unref();
  return { server, home: `http://127.0.0.1:${server.address().port}${SUB_PATH}` };
}

test('under a sub-path the game installs, keeps to its own files, and plays a day offline', { tag: '@sweep' }, async ({
  page,
  context,
  shop,
}) => {
  const { server, home } = await serveUnderSubPath();
  const strays = [];
  context.on('request', (request) => {
    if (!request.url().startsWith(home) && !/^(data|blob):/.test(request.url())) strays.push(request.url());
  });
  // The fixture fails the test on a console error. This also catches a violation that a library swallows.
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => console.error(`Blocked: ${event.blockedURI}`));
  });

  await page.goto(home);
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller)
      await new Promise((done) => serviceWorker.addEventListener('controllerchange', done));
  });
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|http/);

  const devTools = await context.newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: 'Emberwick', display: 'standalone', start_url: './', scope: './' });
  expect(manifest.icons).toContainEqual(expect.objectContaining({ sizes: '512x512', purpose: 'maskable' }));

  server.close();
  server.closeAllConnections();
  await context.setOffline(true);
  await page.goto(`${home}?seed=test`);
  for (const { src, sizes } of manifest.icons) {
    const size = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }

  await shop.click('New game');
  await shop.click('Skip');
  await shop.unpack();
  for (const name of ['Open the shop', /^Greet/, 'Accept']) await shop.click(name);
  for (const id of ['wormwood', 'star-mercury']) await shop.card(id).click();
  for (const name of ['Brew', 'Hand over']) await shop.click(name);
  // A better recipe comes from the solver's worker, and the panel is a late chunk with a stylesheet of its own.
  await expect(shop.button('Better?')).toBeVisible();
  for (const name of ['Close for the day', 'Close anyway', /^Buy: Small crate/, 'Sleep']) await shop.click(name);
  await expect(page.getByRole('heading', { name: 'Day 2' })).toBeVisible();
  await shop.saved();
  await page.keyboard.press('Backquote');
  await expect(page.locator('.lil-root')).toHaveCSS('position', 'fixed');
  expect(await page.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded'))).toBe(true);

  // The cellar is three late chunks and a worker. A weapon's picture needs them all.
  await page.keyboard.press('Backquote');
  for (const name of ['Menu', 'Load']) await shop.click(name);
  await shop.choose('Import a file', writeSave(cellarRoom().world));
  await shop.click('Resume');
  await expect(shop.button('Strike').locator('img')).toBeVisible();
  await page.keyboard.press('3');
  await expect(page.getByRole('meter', { name: 'Mana' })).not.toHaveAttribute('aria-valuenow', '100');

  // The other two ways to play are late chunks too.
  await page.goto(home);
  for (const name of ['Puzzles', /^Bitter First/]) await shop.click(name);
  await shop.brew([add('wormwood'), add('star-mercury')]);
  await expect(shop.dialog).toContainText('Perfect!');
  await page.goto(home);
  for (const name of ['Market week', 'Start the week']) await shop.click(name);
  await shop.unpack();
  for (const name of ['Open the shop', /^Greet/, 'Accept']) await shop.click(name);
  expect(strays).toEqual([]);
});
