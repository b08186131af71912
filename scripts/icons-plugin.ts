/** A Vite plugin that bundles only the game-icons glyphs in use, as the module `virtual:icons`. */
import { icons as gameIcons } from '@iconify-json/game-icons';
import type { Plugin } from 'vite';
import { ICON_SOURCES } from '#components/core/icons.ts';
import svgpath from 'svgpath';

const MODULE_ID = 'virtual:icons';
const RESOLVED_ID = `\0${MODULE_ID}`;

function pathOf(source: string): string {
  const icons: Partial<Record<string, { body: string }>> = gameIcons.icons;
  const path = icons[source]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!path) throw new Error(`game-icons has no glyph called "${source}".`);
  // A glyph is 512 units wide and never drawn a fifth as large, so fractions of a unit only add weight.
  return svgpath(path).abs().round(0).rel().toString();
}

export function iconsPlugin(): Plugin {
  return {
    name: 'emberwick-icons',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : null),
    load(id) {
      if (id !== RESOLVED_ID) return null;
      const paths = Object.entries(ICON_SOURCES).map(([name, source]) => [name, pathOf(source)]);
      return `export default ${JSON.stringify(Object.fromEntries(paths))};`;
    },
  };
}
