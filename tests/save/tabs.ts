/** A browser's storage, and tabs that save to it. */
import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';
import { Autosaver, neverStored, storedAs } from '#src/save/autosaver.ts';
import { resumeStorage } from '#src/save/database.ts';

/** Gives each test of the file an empty IndexedDB and localStorage. */
export function useFreshBrowser() {
  beforeEach(() => {
    const notes = new Map();
    vi.stubGlobal('indexedDB', new IDBFactory());
    vi.stubGlobal('localStorage', {
      getItem: (key) => notes.get(key) ?? null,
      setItem: (key, text) => notes.set(key, text),
      removeItem: (key) => notes.delete(key),
      key: (index) => [...notes.keys()][index],
      get length() {
        return notes.size;
      },
    });
  });
  afterEach(() => {
    resumeStorage();
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}

/** It opens the slot's game, or starts one if the slot is empty. */
export async function tab(storage, slot = 1) {
  const statuses = [];
  const stored = await storage.read(slot);
  const standing = stored ? storedAs(slot, stored.stamp) : { ...neverStored(), slot };
  const autosaver = new Autosaver(storage, standing, (status) => statuses.push(status.state));
  async function save(text, occasion = 'decision') {
    autosaver.save(text, occasion);
    await autosaver.settled();
    return statuses.at(-1);
  }
  return { autosaver, statuses, save };
}

export const fillQuota = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('The quota is used up.', 'QuotaExceededError');
  });

export const clearSiteData = () => vi.stubGlobal('indexedDB', new IDBFactory());
