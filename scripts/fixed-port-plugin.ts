/** A Vite plugin that stops the dev server when its port is taken, where Vite would move to the next. */
import type { Plugin } from 'vite';

const WHY = [
  'The game’s port is taken, and a browser keeps saves by address, so on another port yours would be missing.',
  'If the game is running already, open it. Otherwise stop what is using the port.',
].join('\n');

export function fixedPortPlugin(): Plugin {
  return {
    name: 'emberwick-fixed-port',
    config: () => ({ server: { strictPort: true } }),
    configureServer({ httpServer, config }) {
      httpServer?.on('error', ({ code }: NodeJS.ErrnoException) => code === 'EADDRINUSE' && config.logger.error(WHY));
    },
  };
}
