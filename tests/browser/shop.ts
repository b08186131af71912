/** What the browser tests do over and over. They reach the game only as a player does. */
import { readFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { attach } from '#components/entities.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { noteInCollection } from '#systems/charms/collect.ts';
import { shopOf } from '#systems/core/queries.ts';
import { hintFor } from '#systems/desk/rules/hint.ts';
import { counterOf } from '#systems/pantry/queries.ts';
import { noteFacts } from '#systems/story/facts.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { shopWith } from '#tests/fixtures/world.ts';
import { answerFromFiles, BAKED_JOBS } from './baked-room.ts';

export function shopOn(page) {
  // What lies behind a window cannot be pressed.
  const reachable = page.locator('dialog[open], .lil-root, #overlay:not(:has(dialog[open]))');
  const button = (name) => reachable.getByRole('button', { name, exact: typeof name === 'string' }).first();

  async function choose(opener, text) {
    const chooser = page.waitForEvent('filechooser');
    await button(opener).click();
    await (await chooser).setFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }

  return {
    button,
    choose,
    click: (name) => button(name).click(),
    card: (id) => page.locator(`[data-move="add ${id}"]`),
    count: (stuff) => page.locator(`[data-count="${stuff}"] .reading`),
    /** Waits until the strip says that so many ingredients are in the pot. */
    potHolds: (used, capacity = 4) =>
      expect(page.locator('.strip')).toHaveAttribute('aria-label', new RegExp(` ${used} of ${capacity} `)),
    coins: page.locator('.purse > span').first(),
    dialog: page.getByRole('dialog'),
    saved: () => expect(page.locator('.save-indicator')).toHaveText('Saved'),
    /** A read-out or a field in the panel. */
    panel: (label) => page.locator('.lil-controller', { has: page.getByText(label, { exact: true }) }).locator('input'),

    async newGame(query = '') {
      await page.goto(`/?seed=test${query}`);
      await button('New game').click();
      // By key, since the tuning panel may lie over it.
      await button('Skip').press('Enter');
      await expect(page.getByRole('heading', { name: 'Day 1' })).toBeVisible();
    },
    /** In a later shop that button is among the chores. */
    async closeEarly() {
      await button(/^(Close for the day|Chores|More chores)/).click();
      if (await page.locator('.chores').isVisible()) await button('Close for the day').click();
      await button('Close anyway').click();
    },
    async brew(moves) {
      for (const move of [...moves, { type: 'brew' }])
        await page.locator(`[data-move="${move.type === 'add' ? `add ${move.ingredient}` : move.type}"]`).click();
    },

    async unpack() {
      await button('Unpack').click();
      await button('To the shelf').click();
    },
    /** Opens the game on a world made in Node, through Import. */
    async open(world, query = '') {
      await page.goto(`/?${query}`);
      await button('Load').click();
      await choose('Import a file', writeSave(world));
      await page.locator('.hud, .delve, .ceremony, .scene, .week-over').waitFor();
      if (await page.locator('.delve').isVisible()) await button('Resume').click();
    },
    async download(name) {
      const download = page.waitForEvent('download');
      await button(name).click();
      return readFileSync(await (await download).path(), 'utf8');
    },
    /** Sweeps the pointer along a line of the room until the label shows, and returns that place. */
    async findInRoom(label, shareOfHeight) {
      const { width, height } = page.viewportSize();
      for (let x = width * 0.25; x < width * 0.8; x += width * 0.03) {
        await page.mouse.move(x, height * shareOfHeight);
        if (await page.locator('.hover-label', { hasText: label }).count()) return [x, height * shareOfHeight];
      }
      throw new Error(`Nothing in the room says "${label}".`);
    },
  };
}

export const frames = (page, count) =>
  page.evaluate(async (wanted) => {
    for (let frame = 0; frame < wanted; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** The page's security policy allows no style element, so this adopts a sheet. It replaces the last one. */
function adoptStyle(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
}

export const setStyle = (page, css) => page.evaluate(adoptStyle, css);

const TINY_ROOM = 'body > canvas { width: 32px !important; height: 18px !important }';

/** The renderer and the soundtrack still run, but nothing reaches software WebGL's rasteriser or the audio thread. */
function withholdOutput() {
  for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[name] = () => {};
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  AudioNode.prototype.connect = function (target, ...rest) {
    return target instanceof AudioDestinationNode ? target : connect.call(this, target, ...rest);
  };
}

/** A script presses faster than a hand can, so the page is told that a second passes before each press. */
function pauseBetweenPresses(isAutomatic) {
  const stampOf = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  let paused = 0;
  window.pauseAWhile = () => (paused += 1000);
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return stampOf.get.call(this) + paused;
    },
  });
  if (isAutomatic)
    for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, window.pauseAWhile, true);
}

/** The dots that the hints lead through. */
export function pathOf(figure) {
  const strokes = [];
  for (let hint = hintFor({ figure, strokes }); 'to' in hint; hint = hintFor({ figure, strokes })) {
    strokes.push(hint.kind === 'start' ? hint.from : hint.to);
  }
  return strokes;
}

/** No rank's draft and no scene comes up over what a test is looking at, but for the scenes that are `untold`. */
export function gameWith({ untold = [], ...options } = {}) {
  const world = shopWith({ content: SHIPPED, day: 2, phase: 'morning', ...options });
  noteInCollection(world, 'ranks', [...SHIPPED.ranks.keys()]);
  noteFacts(
    world,
    [...SHIPPED.scenes.keys()].filter((id) => !untold.includes(id)),
  );
  return world;
}

/** Every test also fails on a console error that it does not take out of `errors`. */
export const test = base.extend({
  /** Drawing in software is most of a test's cost, so one that never looks at the room is spared it. */
  showsRoom: [false, { option: true }],
  /** Else a test that does not show the room is handed one that was baked beforehand. */
  bakesRoom: [false, { option: true }],
  /** For a test that double-clicks: time then passes between presses only when it calls `pauseAWhile` in the page. */
  isHasty: [false, { option: true }],
  errors: async ({ context }, use) => {
    const errors = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (webError) => errors.push(webError.error().stack));
    await use(errors);
    expect(errors).toEqual([]);
  },
  shop: async ({ page, context, showsRoom, bakesRoom, isHasty, errors: _watched }, use) => {
    await context.addInitScript(pauseBetweenPresses, !isHasty);
    if (!showsRoom) {
      await context.addInitScript(adoptStyle, TINY_ROOM);
      await context.addInitScript(withholdOutput);
    }
    if (!showsRoom && !bakesRoom) await context.addInitScript(answerFromFiles, BAKED_JOBS);
    await use(shopOn(page));
  },
});

export { expect };

/** The kinds that the tours brew with. */
export const TOUR_CARDS = ['wormwood', 'star-mercury', 'moon-honey', 'fizzing-barm'];

/** Makes sure that these kinds are on the counter of a shop that owns too many. */
export function setOut(world, picked) {
  attach(world, shopOf(world), world.components.Counter, { ...counterOf(world), picked, chosenOn: 0 });
}
