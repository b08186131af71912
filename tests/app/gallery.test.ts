import { effect } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BLANK_PICTURE } from '#components/core/stage.ts';
import { artFrom, paced } from '#src/ui/gallery.ts';

const MILLISECONDS_A_PICTURE = 25;
let now;

beforeEach(() => {
  now = 0;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Shows a card for each id, as a component would. */
function pageOf(ids) {
  const taken = new Set();
  const art = paced(
    artFrom((key) => {
      if (!taken.has(key)) now += MILLISECONDS_A_PICTURE;
      taken.add(key);
      return key;
    }),
  );
  const page = { taken, shown: [] };
  page.close = effect(() => {
    page.shown = ids.map((id) => art.ingredient(id)).filter((picture) => !picture.startsWith(BLANK_PICTURE));
  });
  return page;
}

test('no picture is taken while the page is drawn, and then a few in each task', () => {
  const page = pageOf(['mint', 'honey', 'barm']);
  expect(page.taken.size).toBe(0);
  vi.runOnlyPendingTimers();
  expect(page.shown).toEqual(['ingredient mint', 'ingredient honey']);
  vi.runOnlyPendingTimers();
  expect(page.shown).toEqual(['ingredient mint', 'ingredient honey', 'ingredient barm']);
  expect(vi.getTimerCount()).toBe(0);
});

test('a page that has closed costs no more than the task already set', () => {
  const page = pageOf(['mint', 'honey', 'barm']);
  page.close();
  vi.runAllTimers();
  expect([...page.taken]).toEqual(['ingredient mint', 'ingredient honey']);
});
