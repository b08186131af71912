/** A Vite plugin that writes the watch on the game's start into the page, where it needs no file to have loaded. */
import { readFileSync } from 'node:fs';
import { type Plugin, transformWithOxc } from 'vite';
import { OLDEST_BROWSERS } from '#src/loading/browsers.ts';

const SOURCE = new URL('../src/loading/watch-start.ts', import.meta.url);

export async function startScript(): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), 'watch-start.ts', { target: 'es2015' });
  return `(function () {\n${code.replace('export function', 'function')}watchStart(${JSON.stringify(OLDEST_BROWSERS)});\n})();`;
}

export function startPlugin(): Plugin {
  return {
    name: 'emberwick-start',
    transformIndexHtml: async (html) => {
      const script = await startScript();
      return html.replace('</title>', () => `</title>\n    <script>${script}</script>`);
    },
  };
}
