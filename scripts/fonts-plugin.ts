/** A Vite plugin that ships only the cut of the variable display font that the styles use. */
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const DISPLAY_FONT = /fraunces.*\.woff2$/;
const CUT = { SOFT: 100, wght: 720 };
/** Its files end well before this, and keep every glyph that they have. */
const CODE_POINTS = 0x3000;
const EVERY_CHARACTER = Array.from({ length: CODE_POINTS }, (_, code) => String.fromCodePoint(code)).join('');

export function fontsPlugin(): Plugin {
  return {
    name: 'emberwick-fonts',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !DISPLAY_FONT.test(file.fileName)) continue;
        file.source = await subsetFont(Buffer.from(file.source), EVERY_CHARACTER, { variationAxes: CUT });
      }
    },
  };
}
