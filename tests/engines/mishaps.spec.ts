import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { writeSave } from '#src/save/save-manager.ts';
import { festivalDay } from '#tests/browser/festival-tour.ts';
import { expect, test } from './player.ts';

/** Serves the build, but for the files that `missing` matches. With no service worker, which would keep them. */
async function startPatchySite() {
  const serve = sirv('dist');
  const site = { missing: null, address: '', stop: () => server.close().closeAllConnections() };
  const server = createServer((request, response) =>
    /sw\.js/.test(request.url) || site.missing?.test(request.url)
      ? response.writeHead(404).end()
      : serve(request, response),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  site.address = `http://127.0.0.1:${server.address().port}`;
  return site;
}

/** Runs in the page. */
function refuseWrites(isRefusing) {
  window.realPut ??= Reflect.get(IDBObjectStore.prototype, 'put');
  const refuse = () => {
    throw new DOMException('The quota is used up.', 'QuotaExceededError');
  };
  IDBObjectStore.prototype.put = isRefusing ? refuse : window.realPut;
}

test('a contest comes through a missing green, and through a store that is full for a while', async ({ player }) => {
  const site = await startPatchySite();
  try {
    site.missing = /festival-scene/;
    await player.goto('', site.address);
    await player.click('Load');
    await player.choose('Import a file', writeSave(festivalDay(7)));
    await player.sees('dialog[open]').toContain('has not loaded');
    await player.picture('missing green');
    site.missing = null;
    await player.click('Try again');

    for (const name of ['To the stage', 'Skip']) await player.click(name);
    await player.tab.evaluate(refuseWrites, true);
    await player.click('Round 1');
    await player.sees('[role=alert]').toContain('The quota is used up');
    await player.picture('full store');
    await player.tab.evaluate(refuseWrites, false);
    await player.sees('.save-indicator').toBe('Saved');
    await player.reload();
    await player.click(/^Continue/);
    await player.sees('h1').toContain('Round 1');
    expect(await player.errors()).toEqual([]);
  } finally {
    site.stop();
  }
});
