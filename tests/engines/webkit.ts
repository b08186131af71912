/** WebKitGTK, which speaks only plain WebDriver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { type Browser, type Tab, WITHIN_GESTURE_MILLISECONDS } from './driver.ts';

type Send = (method: string, path: string, body?: object) => ReturnType<Response['json']>;

const senderTo =
  (address: string): Send =>
  async (method, path, body) => {
    const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  };

const CLICK = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
const PAUSE = { type: 'pause', duration: WITHIN_GESTURE_MILLISECONDS };

function tabOf(send: Send): Tab {
  const evaluate: Tab['evaluate'] = (run, argument) =>
    send('POST', '/execute/sync', { script: `return (${String(run)})(arguments[0]);`, args: [argument ?? null] });
  const act = (actions: object[]) => send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  return {
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    evaluate,
    clickAt: (x, y) => act([{ type: 'pointerMove', x, y }, ...CLICK]),
    doubleClickAt: (x, y) => act([{ type: 'pointerMove', x, y }, ...CLICK, PAUSE, ...CLICK, PAUSE]),
    async resize({ width, height }) {
      // WebDriver sizes the window, of which the toolbar takes a part.
      const outer = await send('GET', '/window/rect');
      const inner = await evaluate(() => ({ width: innerWidth, height: innerHeight }));
      await send('POST', '/window/rect', {
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      });
    },
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
  };
}

export async function startWebKit(port: number): Promise<Browser> {
  const server = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  await once(server, 'spawn');
  const address = `http://127.0.0.1:${port}`;
  await expect(() => senderTo(address)('GET', '/status')).toPass({ timeout: 30_000 });
  const { sessionId } = await senderTo(address)('POST', '/session', { capabilities: {} });
  const send = senderTo(`${address}/session/${sessionId}`);
  let front: string | undefined;

  return {
    async newTab() {
      // A second tab of one window is never shown here, and so never draws.
      const handle = front
        ? (await send('POST', '/window/new', { type: 'window' })).handle
        : await send('GET', '/window');
      // A session talks to one tab at a time.
      return tabOf(async (...request) => {
        if (front !== handle) await send('POST', '/window', { handle });
        front = handle;
        return send(...request);
      });
    },
    async quit() {
      await send('DELETE', '').finally(() => server.kill());
      await once(server, 'exit');
    },
  };
}
