/** `#cellar` in the page: its systems are a chunk of their own, fetched when a run first needs them. */
import type * as Systems from './cellar-systems.ts';

let systems: typeof Systems | null = null;

export const loadedCellar = (): typeof Systems | null => systems;

export async function loadCellar(): Promise<void> {
  systems = await import('./cellar-systems.ts');
}
