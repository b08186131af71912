/** Reads the game's own scripts. Node only. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS_FOLDER, readFileText } from '#src/content/from-disk.ts';
import { isScript, sceneNamedBy, type Scripts } from '#src/packs/pack.ts';

export function readShippedScripts(): Scripts {
  const folder = join(ASSETS_FOLDER, 'story');
  const files = readdirSync(folder).filter(isScript);
  return Object.fromEntries(
    files.map((file) => [sceneNamedBy(file), { file, text: readFileText(join(folder, file)) }]),
  );
}
