import { defineConfig } from '@playwright/test';

const port = Number(process.env.EMBERWICK_TEST_PORT ?? 4318);

/** Playwright only runs these tests. It cannot drive the system's Firefox and WebKit, so player.ts starts them. */
export default defineConfig({
  projects: [{ name: 'chromium' }, { name: 'firefox' }, { name: 'webkit' }],
  // Windows on one display would take the focus from each other.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 90_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}` },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, cwd: '../..', port },
});
