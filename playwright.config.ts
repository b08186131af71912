import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './scripts/find-browser.mjs';

const port = Number(process.env.EMBERWICK_TEST_PORT ?? 4318);

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/baked-room.ts',
  // While one test waits for a customer to walk in, another can use the cores.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    // Clicks need not wait for windows to slide in. The test of a whole day turns motion back on.
    contextOptions: { reducedMotion: 'reduce' },
    // Else each test would first copy the whole build for offline play.
    serviceWorkers: 'block',
    // The full layout with a quarter of the pixels, which software WebGL pays for one by one.
    deviceScaleFactor: 0.5,
    actionTimeout: 45_000,
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, port },
});
