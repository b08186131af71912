/** A Vite plugin that leaves the shaders of three.js's own materials out of the build. The game has only its own. */
import type { Plugin } from 'vite';

/** They are plain strings in one table, which no bundler can prune. Every program includes the two that are spared. */
const SHADER = /^((?:var|const) (?!colorspace_pars_fragment|tonemapping_pars_fragment)[\w$]+ = )"(?=.*\\n).*";$/gm;

export function threePlugin(): Plugin {
  return {
    name: 'emberwick-three',
    transform: {
      filter: { id: /three\/build\/three\.module\.js$/ },
      // No line has moved, so the source map still holds.
      handler: (source) => ({ code: source.replace(SHADER, '$1"";'), map: null }),
    },
  };
}
