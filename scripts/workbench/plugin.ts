/** A Vite plugin that bundles the sheets in any encoding, and under the dev server reloads and writes them. */
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { SHEETS_CHANGED } from '#src/content/dev-server.ts';
import { isSheetFile } from '#src/content/sheet-files.ts';
import { workbenchRoutes } from './routes.ts';
import { assetsOf, readSheets } from './source-files.ts';

const MODULE_ID = 'virtual:sheets';
const RESOLVED_ID = `\0${MODULE_ID}`;
/** A spreadsheet saves in several steps, and between them the file is empty or missing. */
const SETTLING_MILLISECONDS = 150;

export function workbenchPlugin(root = fileURLToPath(new URL('../..', import.meta.url))): Plugin {
  const writtenTables = new Map<string, string>();
  let settling: NodeJS.Timeout | undefined;
  return {
    name: 'emberwick-workbench',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : null),
    load: (id) => (id === RESOLVED_ID ? `export default ${JSON.stringify(readSheets(root))};` : null),
    configureServer(server) {
      server.middlewares.use(workbenchRoutes(root, (path, source) => writtenTables.set(normalizePath(path), source)));
    },
    async hotUpdate({ file, read }) {
      const { hot, moduleGraph } = this.environment;
      // The page plays with these values already, and a reload would send it back to the title screen.
      if (writtenTables.has(file) && (await read()) === writtenTables.get(file)) return [];
      if (dirname(file) !== normalizePath(assetsOf(root)) || !isSheetFile(file)) return undefined;

      const bundled = moduleGraph.getModuleById(RESOLVED_ID);
      if (bundled) moduleGraph.invalidateModule(bundled);
      if (this.environment.name === 'client') {
        clearTimeout(settling);
        settling = setTimeout(() => hot.send(SHEETS_CHANGED), SETTLING_MILLISECONDS);
      }
      return [];
    },
  };
}
