/** The Vite plugins that make the build an installable app which works offline. */
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { EARLIER_BUILD_CACHE } from '#src/install/earlier-build.ts';
import { APP_ICONS, NIGHT_SKY } from './app-icons.ts';

const LARGEST_FILE_BYTES = 8 * 1024 * 1024;

export function installPlugin(): Plugin[] {
  return VitePWA({
    // src/install/updates.ts registers the worker, and decides when a new one takes over.
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Emberwick',
      short_name: 'Emberwick',
      description: 'A cosy potion shop in which the order of ingredients matters.',
      categories: ['games'],
      display: 'standalone',
      background_color: NIGHT_SKY,
      theme_color: NIGHT_SKY,
      icons: APP_ICONS.map(({ src, size, purpose }) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose })),
    },
    workbox: {
      globPatterns: ['**/*'],
      // Every browser with WebGL 2 takes the woff2 fonts instead, and the plugin lists the manifest itself.
      // Only designers' text files need the decoder, which weighs as much as the game.
      globIgnores: ['**/*.woff', '*.webmanifest', 'assets/decode-*.js'],
      maximumFileSizeToCacheInBytes: LARGEST_FILE_BYTES,
      // The first visit is then ready for offline play without a reload.
      clientsClaim: true,
      // The page reads its query itself. No other address stands for it, since it links its files relatively.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          urlPattern: /\/assets\//,
          handler: 'CacheFirst',
          options: { cacheName: EARLIER_BUILD_CACHE, matchOptions: { ignoreVary: true } },
        },
      ],
    },
  });
}
