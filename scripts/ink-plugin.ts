/** A Vite plugin that compiles each ink script into a module, and under the dev server hands the page one that has changed. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { decodeText } from '#src/content/decode.ts';
import { SCRIPT_CHANGED } from '#src/content/dev-server.ts';
import { compileScript } from '#src/story/ink/compile.ts';

const compileFile = (file: string) => compileScript(decodeText(readFileSync(file)));

export function inkPlugin(): Plugin {
  return {
    name: 'emberwick-ink',
    load: (id) => (id.endsWith('.ink') ? `export default ${JSON.stringify(compileFile(id))};` : null),

    async hotUpdate({ type, file, modules, read }) {
      if (!file.endsWith('.ink') || type === 'delete') return undefined;
      const { hot, moduleGraph } = this.environment;
      for (const module of modules) moduleGraph.invalidateModule(module);
      // Waits for an editor that saves in two steps.
      await read();
      try {
        hot.send(SCRIPT_CHANGED, { id: basename(file, '.ink'), compiled: compileFile(file) });
      } catch (error) {
        hot.send({ type: 'error', err: { message: `${basename(file)}: ${(error as Error).message}`, stack: '' } });
      }
      return [];
    },
  };
}
