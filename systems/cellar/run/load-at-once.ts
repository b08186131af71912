/** `#cellar` in Node, which has no reason to wait. */
import * as systems from './cellar-systems.ts';

export const loadedCellar = (): typeof systems | null => systems;

export const loadCellar = (): Promise<void> => Promise.resolve();
