/** Bundles the `emberwick` command into one file, for the package and for the tests that run it. */
import { build } from 'vite';

/** As deep as src/cli, so that the command finds assets/ and dist/ the same way from both. */
const COMMAND_FOLDER = 'build/cli';

/** @param {string} root */
export async function buildCommand(root) {
  await build({
    root,
    logLevel: 'warn',
    configFile: false,
    publicDir: false,
    // With its libraries inside, the package depends on nothing.
    ssr: { noExternal: true },
    build: {
      ssr: 'src/cli/main.ts',
      outDir: COMMAND_FOLDER,
      target: 'node20',
      license: { fileName: 'licences.md' },
      rolldownOptions: { output: { entryFileNames: 'emberwick.js', banner: '#!/usr/bin/env node' } },
    },
  });
}
