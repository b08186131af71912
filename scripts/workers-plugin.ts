/**
 * A Vite plugin that builds each worker as one more entry of the page's own build. Vite would bundle it apart, and a
 * player would fetch three.js and the models twice.
 */
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_ADDRESS = /(?<=new Worker\()new URL\('([^']+)', import\.meta\.url\)/g;

export function workersPlugin(): Plugin {
  return {
    name: 'emberwick-workers',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: 'new Worker(', id: { exclude: /node_modules/ } },
      handler(source, id) {
        const code = source.replace(WORKER_ADDRESS, (_, path: string) => {
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: resolve(dirname(id), path) })}`;
        });
        // No line has moved, so the source map still holds.
        return { code, map: null };
      },
    },
  };
}
