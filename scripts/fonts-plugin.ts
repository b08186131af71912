/** A Vite plugin that ships the fonts without hinting, and the variable one in only the cut that the styles use. */
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const DISPLAY_CUT = { SOFT: 100, wght: 720 };
/** The files end well before this, and keep every glyph that they have. */
const CODE_POINTS = 0x3000;
const EVERY_CHARACTER = Array.from({ length: CODE_POINTS }, (_, code) => String.fromCodePoint(code)).join('');

export function fontsPlugin(): Plugin {
  return {
    name: 'emberwick-fonts',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        const options = {
          noHinting: true,
          variationAxes: file.fileName.includes('fraunces') ? DISPLAY_CUT : undefined,
        };
        file.source = await subsetFont(Buffer.from(file.source), EVERY_CHARACTER, options);
      }
    },
  };
}
