import { describe, expect, test } from 'vitest';
import { SPOTS } from '#components/core/layout.ts';
import { echoSize } from '#render/brewing/echoes.ts';
import { SPRITE_SHAPES } from '#render/fx/sprite-shapes.ts';
import { COMPOSITION } from '#render/gpu/framing.ts';
import { PictureWatch } from '#render/gpu/picture-watch.ts';
import { TIERS } from '#render/gpu/quality.ts';
import { isSameView, widthOf } from '#render/gpu/view.ts';
import { daylightAt, HOURS } from '#render/shop/daylight.ts';
import { pictureOf } from '#render/shop/picture.ts';
import { viewFor } from '#render/shop/shots.ts';
import { bake, busyShop, countsOf, play, shown, smallShop, stageOf } from './fixtures.ts';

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
    const watch = new PictureWatch(stage.lighting);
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
    ['a smaller roomArea', { roomArea: { x: 0, y: 0, width: 600, height: 400 } }],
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

const told = (source, position = 0, hasRun = true) => ({ source, raised: ['sour'], hasRun, position });
const SOUR = countsOf({ sour: 3 });
const saleTo = ({ serial }) => ({
  type: 'sold',
  customer: serial,
  potionType: 'tonic',
  counts: SOUR,
  pay: { total: 9 },
});

describe('a told effect', () => {
  test('brings its ingredient up, bigger along the chain, and lets it sink again', () => {
    const { stage, world } = openShop();
    play(stage, world, { ...CALM, told: [told('wormwood', 0), told('moon-honey', 3)] });
    const sizeOf = (id) => shown(stage, 'ingredient', id)[0].matrix.getMaxScaleOnAxis();
    expect(sizeOf('wormwood')).toBeCloseTo(0.66);
    expect(sizeOf('moon-honey')).toBeCloseTo(0.87);
    expect(echoSize(100)).toBe(1.1);
    play(stage, world, {}, 1);
    expect(shown(stage, 'ingredient', 'wormwood')).toHaveLength(0);
  });

  test('shows a potion type as its bottle, and one source only once', () => {
    const { stage, world } = openShop();
    play(stage, world, { told: [told('tonic', 0), told('tonic', 1)] });
    expect(shown(stage, 'bottle', world.content.potions.get('tonic').bottle)).toHaveLength(1);
  });

  test('waits for its ingredient to land', () => {
    const { stage, world } = openShop();
    play(
      stage,
      world,
      { events: [{ type: 'ingredientAdded', ingredient: 'wormwood' }], told: [told('wormwood')] },
      0.3,
    );
    expect(shown(stage, 'ingredient', 'wormwood')).toHaveLength(1);
    play(stage, world, {}, 0.9);
    expect(shown(stage, 'ingredient', 'wormwood')).toHaveLength(1);
  });

  test('is only a puff if it fizzled', () => {
    const { stage, world } = openShop();
    play(stage, world, { told: [told('wormwood', 0, false)] });
    expect(shown(stage, 'ingredient', 'wormwood')).toHaveLength(0);
    expect(new Set(stage.memory.particles.map(({ kind }) => kind))).toEqual(new Set(['puff']));
  });
});

describe('a triumph', () => {
  function bottledIn(frame) {
    const shop = openShop();
    const { serial } = shop.add({ Potion: { counts: SOUR } });
    const events = [{ type: 'bottled', potions: [serial], coins: 0 }];
    play(shop.stage, shop.world, { ...frame, events, isTriumph: true }, 0.8);
    const sizes = () => shown(shop.stage, 'bottle', 'round').map(({ matrix }) => matrix.getMaxScaleOnAxis());
    return { ...shop, sizes, zoom: () => widthOf(COMPOSITION) / widthOf(shop.stage.framing.view) };
  }

  test('holds the new bottle up and pushes the camera, then racks the one and lets the other go', () => {
    const { stage, world, sizes, zoom } = bottledIn({});
    expect(sizes()).toEqual([expect.closeTo(1.9)]);
    expect(zoom()).toBeCloseTo(1.07);
    play(stage, world, {}, 1);
    expect(sizes()).toEqual([expect.closeTo(0.78)]);
    expect(zoom()).toBeCloseTo(1);
  });

  test('under reduced motion shows the bottle and leaves the camera alone', () => {
    const { sizes, zoom } = bottledIn(CALM);
    expect(sizes()).toEqual([expect.closeTo(1.9)]);
    expect(zoom()).toBeCloseTo(1);
  });

  test('sends the buyer into raptures, and the others applaud', () => {
    const { stage, world, customer, addCustomer } = openShop();
    const bystander = addCustomer('marl', SPOTS.counterRight);
    play(stage, world, { events: [saleTo(customer)], isTriumph: true });
    const { timers } = stage.memory;
    expect([customer, bystander].map(({ serial }) => timers.isRunning('rapture', serial))).toEqual([true, false]);
    expect([customer, bystander].map(({ serial }) => timers.isRunning('applaud', serial))).toEqual([false, true]);
  });

  test('ends with everything else on a skip, which still lets a new move play', () => {
    const { stage, world, sizes, zoom, customer } = bottledIn({});
    play(stage, world, { told: [told('wormwood')], events: [{ type: 'refunded', customer: customer.serial }] });
    play(stage, world, { isSkipping: true, told: [told('moon-honey')], events: [{ type: 'stirred' }] });
    const { flights, echoes, particles, timers } = stage.memory;
    expect(flights).toEqual([]);
    expect(echoes).toEqual([]);
    expect(particles).toEqual([]);
    expect(sizes()).toEqual([expect.closeTo(0.78)]);
    expect(zoom()).toBeCloseTo(1);
    expect(timers.isRunning('bow', customer.serial)).toBe(false);
    expect(timers.isRunning('stir')).toBe(true);
  });
});

describe('the cast', () => {
  test.each([
    ['customerReady', 'wave'],
    ['orderAccepted', 'agree'],
    ['declined', 'droop'],
    ['handedBack', 'droop'],
    ['changedMind', 'dither'],
    ['stormedOut', 'stamp'],
    ['refunded', 'bow'],
    ['giftGiven', 'give'],
  ])('answers %s with %s', (type, reaction) => {
    const { stage, world, customer } = openShop();
    play(stage, world, { events: [{ type, customer: customer.serial, ingredient: 'wormwood' }] });
    expect(stage.memory.timers.isRunning(reaction, customer.serial)).toBe(true);
  });

  test.each([
    ['smoky', 'cough'],
    ['tea', 'sip'],
    ['impatient', 'fidget'],
  ])('shows the status %s as %s', (status, mood) => {
    const { stage, world, customer, addStatus } = openShop();
    addStatus(customer, status);
    play(stage, world, CALM);
    const { moods } = stage.memory.gaits.get(customer.serial);
    expect(Object.keys(moods).filter((name) => moods[name] > 0)).toEqual([mood]);
    expect(world.content.statuses.has(status)).toBe(true);
  });

  test('the cat sleeps only at night, and turns toward what flies', () => {
    const { stage, world, add, shop } = openShop();
    const { cat } = stage.memory;
    play(stage, world, { told: [told('wormwood')] }, 0.6);
    expect(cat).toMatchObject({ sleep: 0, interest: expect.closeTo(1, 1), gaze: { look: expect.closeTo(0.6, 1) } });
    add({ Calendar: { day: 1, phase: 'evening', progress: 1 } }, shop);
    play(stage, world, {}, 4);
    expect(cat).toMatchObject({ sleep: expect.closeTo(1), interest: expect.closeTo(0) });
  });
});

test('a figure that has come to rest can be cached, until it moves or is lit up; one that breathes never can', () => {
  const [stage, world] = [stageOf(baked), smallShop().world];
  const watch = new PictureWatch(stage.lighting);
  stage.tier = TIERS.low;
  const meshOf = (model) =>
    stage.figurePool.group.children.find((mesh) => mesh.geometry.attributes.position.array === model.positions);
  function settledAfter(frames, frame = {}) {
    for (let done = 0; done < frames; done++) {
      play(stage, world, frame);
      watch.hasChanged(stage.scene, stage.framing.camera, []);
    }
    return [stage.room.pieces.bell, stage.room.pieces.cat].map((model) => watch.settled().includes(meshOf(model)));
  }
  expect(settledAfter(3)).toEqual([false, false]);
  expect(settledAfter(20)).toEqual([true, false]);
  expect(settledAfter(1, { hovered: { kind: 'bell' } })).toEqual([false, false]);
});

test('a spoon that sways slowly is not cached and woken again at every turn', () => {
  const [stage, world] = [stageOf(baked), smallShop().world];
  const watch = new PictureWatch(stage.lighting);
  stage.tier = TIERS.low;
  const { positions } = stage.room.pieces.spoon;
  const isSpoonSettled = () => {
    play(stage, world, { seconds: 1 / 60 });
    watch.hasChanged(stage.scene, stage.framing.camera, []);
    return watch.settled().some(({ geometry }) => geometry.attributes.position.array === positions);
  };
  const [firstTurns, laterTurns] = [1, 2].map(() => Array.from({ length: 10 * 60 }, isSpoonSettled));
  expect(firstTurns).toContain(true);
  expect(laterTurns).not.toContain(true);
});

test('halos and shadows are cached while they keep still, and flames never are', () => {
  const [stage, world] = [stageOf(baked), busyShop().world];
  const watch = new PictureWatch(stage.lighting);
  stage.tier = TIERS.low;
  const kinds = Object.keys(SPRITE_SHAPES);
  function settledAfter(frames, frame = {}) {
    for (let done = 0; done < frames; done++) {
      play(stage, world, frame);
      watch.hasChanged(stage.scene, stage.framing.camera, []);
    }
    return kinds.filter((_, kind) => watch.settled().includes(stage.sprites.group.children[kind]));
  }
  expect(settledAfter(40)).toEqual(['shadow', 'halo']);
  expect(settledAfter(1, { hovered: { kind: 'fire' } })).toEqual(['shadow']);
});
