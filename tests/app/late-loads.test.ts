import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { signal } from '@preact/signals';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { startScript } from '#scripts/start-plugin.ts';
import { createAdvisor } from '#src/advisor/advisor.ts';
import { LOADING_PATIENCE_SECONDS, watchLoads } from '#src/app/late-loads.ts';
import { OLDEST_BROWSERS } from '#src/loading/browsers.ts';
import { CONTENT } from '#tests/fixtures/content.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('a late load', () => {
  function watched() {
    const dialogs = signal([{ kind: 'pause' }]);
    const retry = vi.fn();
    return { dialogs, retry, watchLoad: watchLoads(() => dialogs, retry) };
  }

  test('that fails twice is told once, with its cause, and tried again with the windows that were open', async () => {
    const { dialogs, retry, watchLoad } = watched();
    for (const cause of ['First.', 'Second.']) await watchLoad('charts', Promise.reject(new Error(cause)));
    expect(dialogs.value).toMatchObject([{ kind: 'pause' }, { kind: 'missing', part: 'charts', cause: 'Second.' }]);
    dialogs.value[1].retry();
    expect(retry).toHaveBeenCalledWith('charts', [{ kind: 'pause' }]);
  });

  test('that stalls is told, until it arrives', async () => {
    vi.useFakeTimers();
    const { dialogs, watchLoad } = watched();
    let arrive;
    const loading = watchLoad('cellar', new Promise((resolve) => (arrive = resolve)));
    await vi.advanceTimersByTimeAsync(LOADING_PATIENCE_SECONDS * 1000);
    expect(dialogs.value.at(-1)).toMatchObject({ kind: 'missing', part: 'cellar' });
    arrive('the cellar');
    expect(await loading).toBe('the cellar');
    expect(dialogs.value).toEqual([{ kind: 'pause' }]);
  });
});

describe('a solver whose worker does not load', () => {
  function brokenAdvisor() {
    const workers = [];
    class MissingWorker extends EventTarget {
      constructor() {
        super();
        workers.push(this);
        setTimeout(() => this.dispatchEvent(new Event('error')));
      }
      postMessage() {}
      terminate() {}
    }
    vi.stubGlobal('Worker', MissingWorker);
    const watch = vi.fn();
    return { workers, watch, advisor: createAdvisor(() => CONTENT, watch) };
  }

  test('fails its question, and starts afresh for the next', async () => {
    const { advisor, workers } = brokenAdvisor();
    for (let time = 0; time < 2; time++) await expect(advisor().advise({})).rejects.toThrow('did not load');
    expect(workers).toHaveLength(2);
  });

  test('is reported for each hint, but not after each sale', async () => {
    const { advisor, watch } = brokenAdvisor();
    for (const question of ['reachOfMarks', 'mostPotent', 'reachOfMarks', 'advise'])
      await Promise.allSettled([advisor()[question]({})]);
    expect(watch).toHaveBeenCalledTimes(2);
  });
});

describe('before the game’s own code runs', () => {
  async function pageWith({ protocol = 'https:', hasSelector = true, event }) {
    const elements = { 'starting-notice': { setAttribute() {} }, 'starting-retry': { hidden: true } };
    const marks = new Map();
    const page = {
      location: { protocol },
      CSS: { supports: (what) => hasSelector || !what.includes(':has') },
      Element: { prototype: { checkVisibility() {} } },
      HTMLScriptElement: class {},
      HTMLLinkElement: class {},
      SyntaxError,
      addEventListener: vi.fn(),
      setTimeout: vi.fn(),
      document: {
        getElementById: (id) => elements[id],
        documentElement: {
          hasAttribute: (name) => marks.has(name),
          getAttribute: (name) => marks.get(name),
          setAttribute: (name, value) => marks.set(name, value),
        },
      },
    };
    runInNewContext(await startScript(), page);
    event?.(page);
    return { said: elements['starting-notice'].textContent, canRetry: !elements['starting-retry'].hidden };
  }
  const fail = (page, error) => page.addEventListener.mock.calls[0][1](error);

  test.each([
    ['a missing feature', { hasSelector: false }, /too old.*Firefox \d+/, false],
    ['syntax that is too new', { event: (page) => fail(page, { error: new SyntaxError() }) }, /too old/, true],
    ['a missing script', { event: (page) => fail(page, { target: new page.HTMLScriptElement() }) }, /not load/, true],
    ['a stall', { event: (page) => page.setTimeout.mock.calls[0][0]() }, /long time/, true],
  ])('%s gets a plain sentence', async (_, page, sentence, canRetry) => {
    expect(await pageWith(page)).toEqual({ said: expect.stringMatching(sentence), canRetry });
  });
});

test.each(['chrome', 'firefox', 'safari'])('the manual names the oldest %s that the build is made for', (browser) => {
  const row = new RegExp(`^\\| ${browser}[^|]*\\| ${OLDEST_BROWSERS[browser]} `, 'im');
  expect(readFileSync('docs/players/saving.md', 'utf8')).toMatch(row);
});
