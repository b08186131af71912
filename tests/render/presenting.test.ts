import { describe, expect, test } from 'vitest';
import { SPOTS } from '#components/data/layout.ts';
import { COMPOSITION } from '#render/gpu/framing.ts';
import { PictureWatch } from '#render/gpu/picture-watch.ts';
import { isSameView } from '#render/gpu/view.ts';
import { daylightAt, HOURS } from '#render/shop/daylight.ts';
import { pictureOf } from '#render/shop/picture.ts';
import { viewFor } from '#render/shop/shots.ts';
import { bake, countsOf, play, smallShop, stageOf } from './fixtures.ts';

const baked = bake();
const CALM = { reducedMotion: true };

function openShop(size) {
  const shop = smallShop();
  const stage = stageOf(baked, size);
  const customer = shop.addCustomer('hazel', SPOTS.counterLeft);
  play(stage, shop.world);
  return { ...shop, stage, customer };
}

test('hotspots lists what is in the room, and a newcomer does not reorder it', () => {
  const { stage, world, add, addCustomer, customer } = openShop();
  const crate = add({ Delivery: { arrived: true } });
  const second = addCustomer('marl', SPOTS.counterRight);
  play(stage, world);
  const fixtures = ['cauldron', 'cat', 'door', 'bell', 'teapot', 'rack', 'book', 'spoon', 'fire'];
  const serials = [customer, second, crate].map(({ serial }) => serial);
  expect(stage.hotspots().map(({ kind, serial }) => serial ?? kind)).toEqual([...fixtures, ...serials]);
});

describe('a frame is drawn only if it differs', () => {
  function watched() {
    const shop = openShop();
    const { stage, world } = shop;
    const watch = new PictureWatch();
    function differs(frame, settings = []) {
      play(stage, world, frame);
      return watch.hasChanged(stage.scene, stage.framing.camera, settings);
    }
    play(stage, world, CALM, 2);
    differs(CALM);
    return { ...shop, watch, differs };
  }

  test('not under reduced motion, nor while paused, but otherwise', () => {
    const { differs } = watched();
    expect(differs(CALM)).toBe(false);
    expect(differs({})).toBe(true);
    expect(differs({ seconds: 0 })).toBe(false);
  });

  test.each([
    ['a hover', { hovered: { kind: 'cat' } }],
    ['a burst of sprites', { events: [{ type: 'cauldronSwitched' }] }],
    ['a smaller clearing', { clearing: { x: 0, y: 0, width: 600, height: 400 } }],
  ])('after %s', (_, frame) => {
    expect(watched().differs({ ...CALM, ...frame })).toBe(true);
  });

  test('after a change of settings, and after a lost context', () => {
    const { differs, watch } = watched();
    expect(differs(CALM, [1])).toBe(true);
    watch.forget();
    expect(differs(CALM, [1])).toBe(true);
  });

  test('until a new colour has settled', () => {
    const { stage, world, add, cauldron, differs } = watched();
    add({ Contents: { mix: { counts: countsOf({ sour: 2 }) } } }, cauldron.entity);
    expect(differs(CALM)).toBe(true);
    play(stage, world, CALM, 2);
    differs(CALM);
    expect(differs(CALM)).toBe(false);
  });
});

describe('the camera', () => {
  function hasArrived(frame, size) {
    const { stage, world } = openShop(size);
    play(stage, world, { shot: 'cauldron', ...frame }, 0.3);
    return isSameView(stage.framing.view, viewFor('cauldron', stage.framing.size, null));
  }

  test('is still on its way after 0.3 s, and things are picked where they then show', () => {
    expect(hasArrived({})).toBe(false);
    const { stage, world } = openShop();
    const before = stage.anchorOf({ kind: 'cat' });
    play(stage, world, { shot: 'cauldron' }, 0.3);
    const { x, y } = stage.anchorOf({ kind: 'cat' });
    expect(x).toBeLessThan(before.x - 20);
    expect(stage.pick({ x, y: y + 60 })).toEqual({ kind: 'cat' });
  });

  test.each([{ animationSpeed: 3 }, { isSkipping: true }, { seconds: 0 }])('has arrived with %o', (frame) => {
    expect(hasArrived(frame)).toBe(true);
  });

  test('under reduced motion cuts on a phone, and stays put on a desktop', () => {
    expect(hasArrived(CALM, { width: 390, height: 844 })).toBe(true);
    const { stage, world } = openShop();
    play(stage, world, { ...CALM, shot: 'cauldron' });
    expect(isSameView(stage.framing.view, COMPOSITION)).toBe(true);
  });

  test('follows a turned window at once', () => {
    const { stage, world } = openShop({ width: 390, height: 844 });
    stage.framing.size = { width: 844, height: 390 };
    play(stage, world);
    expect(stage.framing.view).toEqual(viewFor('room', stage.framing.size, null));
  });
});

describe('daylight', () => {
  const lampsAt = (hour) => daylightAt(hour).amounts.lamps;

  test('fades to a new hour, while the room is cached as it will be', () => {
    const { stage, world, add, shop } = openShop();
    const { lampLevel } = stage.lighting.uniforms;
    const halfWay = (lampsAt(HOURS.morning) + lampsAt(HOURS.dusk)) / 2;
    add({ Calendar: { day: 1, phase: 'open', progress: 1 } }, shop);
    play(stage, world, {}, 1.05);
    const picture = pictureOf(stage, { width: 16, height: 9 });
    let whenCached;
    picture.asCached(() => (whenCached = lampLevel.value));
    expect(whenCached).toBe(lampsAt(HOURS.dusk));
    expect(picture.earlierLight).toBeCloseTo(0.5);
    expect(lampLevel.value).toBeCloseTo(halfWay);
  });

  test('is brightest in the room at noon, and warmest at dusk', () => {
    const skyLight = (hour) => daylightAt(hour).colours.sky.clone().multiplyScalar(daylightAt(hour).amounts.skyPower);
    const [morning, noon, dusk, night] = Object.values(HOURS).map(skyLight);
    expect(noon.g).toBeGreaterThan(morning.g * 2);
    expect(morning.g).toBeGreaterThan(dusk.g * 2);
    expect(dusk.r).toBeGreaterThan(dusk.b);
    expect(night.b).toBeGreaterThan(night.r * 2);
  });
});
