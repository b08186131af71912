/** Plays the game in any engine, with real clicks. Each test runs once an engine, and fails on an error in the page. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test as base } from '@playwright/test';
import type { Browser, Tab } from './driver.ts';
import { startChromium, startFirefox } from './puppeteer.ts';
import { startWebKit } from './webkit.ts';

const PICTURES = process.env.EMBERWICK_PICTURES;
const WINDOW = { width: 1024, height: 640 };
/** Else two clicks at one place would be a double click, which acts once. */
const BETWEEN_CLICKS_MILLISECONDS = 400;
const BUTTONS = 'button:not(.twin)';
const OFTEN = { intervals: [100] };

/** Runs in the page. WebKit's driver has no console to listen to. */
function collectErrors() {
  const errors: string[] = (window.collectedErrors = []);
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...words) => errors.push(words.join(' '));
}

/** Runs in the page: the middle of the first match, once it has stood still for a frame with nothing over it. */
async function placeOf({ selector, name }) {
  const nameOf = (element) => {
    const copy = element.cloneNode(true);
    for (const key of copy.querySelectorAll('kbd')) key.remove();
    return element.getAttribute('aria-label') ?? copy.textContent.trim();
  };
  const scope = document.querySelector('dialog[open]') ?? document;
  const target = [...scope.querySelectorAll(selector)].find((each) => new RegExp(name).test(nameOf(each)));
  if (!target) return null;
  target.scrollIntoView({ block: 'nearest' });
  const middle = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = middle();
  await new Promise(requestAnimationFrame);
  return middle().join() === before.join() && target.contains(document.elementFromPoint(...before)) ? before : null;
}

/** Runs in the page. No driver can work every engine's file picker, so the next one is answered from here. */
function answerNextPicker(text: string) {
  HTMLInputElement.prototype.click = function () {
    Reflect.deleteProperty(HTMLInputElement.prototype, 'click');
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], 'file.json'));
    this.files = chosen.files;
    this.dispatchEvent(new Event('change'));
  };
}

function playerOf(tab: Tab, baseURL: string, engine: string) {
  const errors: string[] = [];
  const takeErrors = async () => errors.push(...(await tab.evaluate(() => window.collectedErrors?.splice(0) ?? [])));
  const textOf = (selector: string) =>
    tab.evaluate(
      (wanted) => [...document.querySelectorAll(wanted)].map((each) => each.textContent).join('\n'),
      selector,
    );

  /** Waits until it can be clicked. */
  async function find(selector: string, name: RegExp): Promise<[number, number]> {
    let place;
    const look = async () => (place = await tab.evaluate(placeOf, { selector, name: name.source }));
    await expect.poll(look, { ...OFTEN, message: `${selector} ${name.source} can be clicked` }).not.toBeNull();
    return place;
  }
  async function clickOn(selector: string, name = /(?:)/) {
    await setTimeout(BETWEEN_CLICKS_MILLISECONDS);
    await tab.clickAt(...(await find(selector, name)));
  }
  const patternOf = (name: string | RegExp) => (typeof name === 'string' ? new RegExp(`^${name}$`) : name);
  const click = (name: string | RegExp) => clickOn(BUTTONS, patternOf(name));
  async function navigate(go: () => Promise<unknown>) {
    await takeErrors();
    await go();
    await tab.evaluate(collectErrors);
  }

  return {
    tab,
    click,
    clickOn,
    placeOf: (name: string | RegExp) => find(BUTTONS, patternOf(name)),
    textOf,
    /** Waits for the text of whatever matches, as in `await player.sees('h1').toBe('Day 1')`. */
    sees: (selector: string) => expect.poll(() => textOf(selector), OFTEN),
    /** The lowest quality, since every pixel is drawn in software. */
    goto: (query = '', site = baseURL) => navigate(() => tab.goto(`${site}/?quality=low&${query}`)),
    reload: () => navigate(() => tab.reload()),
    async choose(opener: string, text: string) {
      await tab.evaluate(answerNextPicker, text);
      await click(opener);
    },
    /** For a test that does not look at the room, and would only wait for it to be drawn. */
    shrinkRoom: () => tab.evaluate(() => document.querySelector('canvas').style.setProperty('max-width', '32px')),
    async picture(name: string) {
      if (!PICTURES) return;
      mkdirSync(`${PICTURES}/${engine}`, { recursive: true });
      writeFileSync(`${PICTURES}/${engine}/${name}.png`, await tab.screenshot());
    },
    async errors() {
      await takeErrors();
      return errors;
    },
  };
}

export type Player = ReturnType<typeof playerOf>;

const ENGINES: Record<string, (sparePort: number) => Promise<Browser>> = {
  chromium: startChromium,
  firefox: startFirefox,
  webkit: startWebKit,
};

export const test = base.extend<{ newPlayer: () => Promise<Player>; player: Player }>({
  /** Opens another tab of the test's browser. */
  newPlayer: async ({ baseURL }, use, { project }) => {
    const browser = await ENGINES[project.name](Number(new URL(baseURL).port) + 1);
    const players: Player[] = [];
    try {
      await use(async () => {
        const tab = await browser.newTab();
        await tab.resize(WINDOW);
        players.push(playerOf(tab, baseURL, project.name));
        return players.at(-1);
      });
      for (const player of players) expect(await player.errors()).toEqual([]);
    } finally {
      await browser.quit();
    }
  },
  player: async ({ newPlayer }, use) => use(await newPlayer()),
});

export { expect };
