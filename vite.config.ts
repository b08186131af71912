import { defineConfig } from 'vitest/config';
import { iconsPlugin } from './scripts/icons-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [iconsPlugin()],
  worker: { format: 'es' },
  build: {
    // three.js is one large chunk by nature.
    chunkSizeWarningLimit: 1200,
    license: { fileName: 'licences.md' },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    // Vitest's default leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
  },
});
