import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { fixedPortPlugin } from './scripts/fixed-port-plugin.ts';
import { fontsPlugin } from './scripts/fonts-plugin.ts';
import { iconsPlugin } from './scripts/icons-plugin.ts';
import { inkPlugin } from './scripts/ink-plugin.ts';
import { installPlugin } from './scripts/install-plugin.ts';
import { policyPlugin } from './scripts/policy-plugin.ts';
import { startPlugin } from './scripts/start-plugin.ts';
import { threePlugin } from './scripts/three-plugin.ts';
import { workbenchPlugin } from './scripts/workbench/plugin.ts';
import { workersPlugin } from './scripts/workers-plugin.ts';
import { OLDEST_BROWSERS } from './src/loading/browsers.ts';

// lil-gui ships this stylesheet, but does not export it.
const PANEL_STYLES = fileURLToPath(new URL('node_modules/lil-gui/dist/lil-gui.css', import.meta.url));

export default defineConfig({
  base: './',
  plugins: [
    iconsPlugin(),
    fontsPlugin(),
    threePlugin(),
    workersPlugin(),
    workbenchPlugin(),
    inkPlugin(),
    startPlugin(),
    policyPlugin(),
    installPlugin(),
    fixedPortPlugin(),
  ],
  resolve: { alias: { 'lil-gui/styles.css': PANEL_STYLES } },
  worker: { format: 'es' },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
    // three.js and the text decoder are large chunks by nature.
    chunkSizeWarningLimit: 1200,
    // Safari keeps a preload that failed even across reloads, so trying again would never work (WebKit bug 270357).
    modulePreload: false,
    license: { fileName: 'licences.md' },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/cli/build-first.ts',
    // Worlds share nothing, so files can share their modules, which saves loading the game for each.
    isolate: false,
    testTimeout: 180_000,
    // Vitest's default leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    coverage: { include: ['systems/**/*.ts'], exclude: ['systems/render/**'], reporter: ['text', 'html'] },
  },
});
