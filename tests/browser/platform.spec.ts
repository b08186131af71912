import { startGame } from '#schedule';
import { Recorder } from '#src/save/recording.ts';
import { hashState } from '#src/save/snapshot.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { wait } from '#tests/fixtures/world.ts';
import { expect, frames, gameWith, setStyle, test } from './shop.ts';

const SHELF = ['wormwood', 'star-mercury', 'moon-honey', 'moon-honey'];

/** Lets a test choose the time that each frame seems to take, and add a gap. */
function useFakeFrameClock(page) {
  return page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    const clock = { now: 0, frameLength: 1000 / 30, lastReal: 0 };
    window.frameClock = clock;
    window.requestAnimationFrame = (callback) =>
      request((real) => {
        if (real !== clock.lastReal) clock.now += clock.frameLength;
        clock.lastReal = real;
        callback(clock.now);
      });
  });
}

test('a hidden tab saves and stands still, with no catching up; any refresh rate gives the same state', async ({
  page,
  shop,
}) => {
  await useFakeFrameClock(page);
  await shop.newGame('&debug');
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      return Object.entries(localStorage).find(([key]) => key.includes('parting-save'))[1];
    }, hidden);
  const tick = async () => Number(await shop.panel('tick').inputValue());

  const parting = JSON.parse(await setHidden(true));
  await frames(page, 5);
  const hiddenAt = await tick();
  expect(JSON.parse(parting.save.text).body.state.entities[0].Calendar.tick).toBe(hiddenAt);
  await page.evaluate(() => {
    Object.assign(window.frameClock, { now: window.frameClock.now + 600_000, frameLength: 0 });
    Object.defineProperty(document, 'hidden', { value: false, configurable: true });
  });
  await frames(page, 5);
  expect((await tick()) - hiddenAt).toBeLessThan(10);

  const recorder = new Recorder(startGame(SHIPPED, 'hertz'));
  recorder.world.commands.push({ type: 'openShop' });
  wait(recorder.world, 0.3, [() => recorder.tick()]);
  for (const hertz of [30, 60, 144, 240]) {
    await page.evaluate((length) => Object.assign(window.frameClock, { frameLength: length }), 1000 / hertz);
    await shop.choose('replay', recorder.write());
    await expect(shop.dialog).toContainText(hashState(recorder.world));
    await shop.click('Close');
  }
});

test('without WebGL there is a clear message', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('WebGL');
});

test('play goes on while audio refuses to start, and it starts on a later gesture', async ({ page, shop }) => {
  await page.addInitScript(() => {
    const audio = { isAllowed: false, state: 'suspended', played: 0 };
    window.audio = audio;
    Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => audio.state });
    AudioContext.prototype.resume = async () => {
      if (!audio.isAllowed) throw new DOMException('Not now.', 'NotAllowedError');
      audio.state = 'running';
    };
    AudioBufferSourceNode.prototype.start = () => audio.played++;
  });
  await shop.open(gameWith({ shelf: SHELF }));
  await shop.card('wormwood').click();
  await expect(shop.count('bitter')).toHaveText('3');
  expect(await page.evaluate(() => window.audio.played)).toBe(0);
  await page.evaluate(() => Object.assign(window.audio, { isAllowed: true }));
  await shop.click('Stir');
  await expect.poll(() => page.evaluate(() => window.audio.played)).toBeGreaterThan(0);
});

test('fifty scene changes leave geometries, textures and listeners flat', { tag: '@sweep' }, async ({
  page,
  context,
  shop,
}) => {
  await shop.open(gameWith({ shelf: SHELF }), 'debug');
  await page.setViewportSize({ width: 640, height: 360 });
  const device = await context.newCDPSession(page);
  async function changeScenesAndCount(roundTrips) {
    for (let trip = 0; trip < roundTrips; trip++) {
      await page.keyboard.press('Escape');
      for (const name of ['Practice cauldron', 'Leave']) await shop.button(name).dispatchEvent('click');
      await expect(shop.coins).toBeVisible();
    }
    await frames(page, 5);
    await device.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await device.send('Memory.getDOMCounters');
    return [await shop.panel('geometries').inputValue(), await shop.panel('textures').inputValue(), jsEventListeners];
  }
  const [geometries, textures, listeners] = await changeScenesAndCount(2);
  const after = await changeScenesAndCount(25);
  expect(after.slice(0, 2)).toEqual([geometries, textures]);
  // Fewer than one a trip: the browser keeps a few from the latest scene for a while.
  expect(after[2] - listeners).toBeLessThan(25);
});

/** The share of values that differ by more than a shade. Less than that is not worth a frame to the renderer. */
const shareChanged = (page, ...pictures) =>
  page.evaluate(
    async (files) => {
      async function pixelsOf(file) {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]));
        const sheet = new OffscreenCanvas(image.width, image.height).getContext('2d');
        sheet.drawImage(image, 0, 0);
        return sheet.getImageData(0, 0, image.width, image.height).data;
      }
      const [first, second] = await Promise.all(files.map(pixelsOf));
      return first.filter((value, at) => Math.abs(value - second[at]) > 1).length / first.length;
    },
    pictures.map((picture) => picture.toString('base64')),
  );

/** The canvas keeps an old picture while the GPU works on photographs or the room's cache, one after another. */
async function untilNothingIsDrawn() {
  const QUIET_FRAMES = 5;
  const gl = document.querySelector('canvas').getContext('webgl2');
  const nextFrame = () => new Promise(requestAnimationFrame);
  const draw = gl.drawElements.bind(gl);
  let hasDrawn = true;
  gl.drawElements = (...call) => {
    hasDrawn = true;
    draw(...call);
  };
  while (hasDrawn) {
    hasDrawn = false;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await nextFrame();
    for (let frame = 0; frame < QUIET_FRAMES; frame++) await nextFrame();
  }
}

test.describe('the picture', () => {
  test.use({ showsRoom: true });

  test('a WebGL context that is lost and restored mid-brew gives the same picture and state', {
    tag: '@sweep',
  }, async ({ page, shop }) => {
    await shop.open(gameWith({ shelf: SHELF }), 'debug');
    await shop.card('wormwood').click();
    await expect(shop.count('bitter')).toHaveText('3');
    await shop.panel('paused').check();
    await setStyle(page, '#overlay, .lil-gui { opacity: 0 }');
    await page.evaluate(untilNothingIsDrawn);
    const before = await page.screenshot();

    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const cause = (type, act) =>
        new Promise((resolve) => {
          canvas.addEventListener(type, () => setTimeout(resolve));
          act();
        });
      await cause('webglcontextlost', () => extension.loseContext());
      await cause('webglcontextrestored', () => extension.restoreContext());
    });
    await expect.poll(async () => shareChanged(page, before, await page.screenshot())).toBeLessThan(0.001);
    await shop.card('star-mercury').click();
    await expect(shop.count('potency')).toHaveText('6');
  });

  test('after the pixel ratio and orientation change, clicks still hit and the ratio stays capped', async ({
    page,
    context,
    shop,
  }) => {
    await shop.newGame();
    await page.setViewportSize({ width: 420, height: 840 });
    const device = await context.newCDPSession(page);
    await device.send('Emulation.setDeviceMetricsOverride', {
      width: 420,
      height: 840,
      deviceScaleFactor: 4,
      mobile: false,
    });
    const ratios = () =>
      page
        .locator('canvas')
        .evaluate((canvas) => [devicePixelRatio, canvas.width / canvas.clientWidth <= 2, canvas.width < canvas.height]);
    await expect.poll(ratios).toEqual([4, true, true]);
    const { y, height } = await page.locator('.room-area').boundingBox();
    await page.mouse.click(...(await shop.findInRoom('Stir', (y + height / 2) / 840)));
    await expect(page.locator('.toast')).toHaveText('Put an ingredient in the cauldron first.');
  });
});
