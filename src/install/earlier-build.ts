/** A tab that goes on with the old build still loads its late files: the solver's worker, the music, a font. */

/** The service worker answers from this cache for a file that its own build lacks. */
export const EARLIER_BUILD_CACHE = 'emberwick-earlier-build';

/** Call it before an update takes over, because the new service worker then deletes the old files. */
export async function keepEarlierBuild(scope: string): Promise<void> {
  await caches.delete(EARLIER_BUILD_CACHE);
  const kept = await caches.open(EARLIER_BUILD_CACHE);
  // Workbox ends the name of its cache with the scope.
  const names = (await caches.keys()).filter((name) => name.endsWith(scope));
  for (const name of names) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = await cache.match(request);
      if (response) await kept.put(request, response);
    }
  }
}
