import { describe, expect, test } from 'vitest';
import { DOORWAY } from '#components/core/layout.ts';
import { despawn } from '#components/entities.ts';
import { FURNISHING_SITES } from '#render/places.ts';
import { HOURS } from '#render/shop/daylight.ts';
import { Memory } from '#render/shop/memory.ts';
import { observe } from '#render/shop/observe.ts';
import { mixColour } from '#systems/brewing/rules/colour.ts';
import { bake, busyShop, countsOf, play, shown, smallShop, stageOf } from './fixtures.ts';

const baked = bake();
const SPICY = countsOf({ spicy: 3 });
const CHILI_ADDED = { type: 'ingredientAdded', ingredient: 'ember-chili' };
const brewColourOn = (stage) => `#${stage.lighting.channels.brew.getHexString()}`;

describe('reading the world', () => {
  test.each([
    [{ phase: 'morning' }, HOURS.morning],
    [{ phase: 'open', progress: 1 }, HOURS.dusk],
    [{ phase: 'evening' }, HOURS.night],
  ])('%o is hour %i', (calendar, hour) => {
    expect(observe(smallShop(calendar).world, 0).hour).toBe(hour);
  });

  test('a customer stands between the last two ticks, and is glum when low', () => {
    const { world, addCustomer } = smallShop();
    addCustomer('hazel', DOORWAY, { Position: { x: 2, z: 0, previousX: 1, previousZ: 0 }, Vitality: { value: 5 } });
    expect(observe(world, 0.25).customers).toMatchObject([{ look: 'witch', x: 1.25, glum: true }]);
  });

  test('a crate shows only once it has arrived', () => {
    const { world, add } = smallShop();
    add({ Delivery: { arrived: false } });
    const { serial } = add({ Delivery: { arrived: true } });
    expect(observe(world, 0).crates).toEqual([serial]);
  });
});

describe('picking', () => {
  test.each([
    [1600, 900],
    [390, 844],
  ])('at %i × %i everything in an empty shop is found where it is drawn', (width, height) => {
    const stage = stageOf(baked, { width, height });
    play(stage, smallShop().world);
    for (const { hotspot, centre } of stage.targets.filter((target) => target.hotspot.kind !== 'fire')) {
      expect(stage.pick(stage.framing.toScreen(centre))).toEqual(hotspot);
    }
    expect(stage.pick(stage.framing.toScreen([0, 0.25, 1.55]))).toEqual({ kind: 'fire' });
    expect(stage.pick({ x: 2, y: 2 })).toBeNull();
  });

  test('a customer hides the door, and has an anchor until they go', () => {
    const { world, addCustomer } = smallShop();
    const { entity, serial } = addCustomer('hazel', DOORWAY);
    const hotspot = { kind: 'customer', serial };
    const stage = stageOf(baked);
    const face = stage.framing.toScreen([DOORWAY.x, 1.4, DOORWAY.z]);
    play(stage, world);
    expect(stage.pick(face)).toEqual(hotspot);
    expect(stage.anchorOf(hotspot).y).toBeLessThan(face.y - 50);

    despawn(world, entity);
    play(stage, world);
    expect(stage.pick(face)).toEqual({ kind: 'door' });
    expect(stage.anchorOf(hotspot)).toBeNull();
  });
});

describe('animation', () => {
  test('a piece that is drawn with the room gets a figure only while pointed at', () => {
    const { world } = smallShop();
    const stage = stageOf(baked);
    const figures = (hovered) => {
      play(stage, world, { hovered });
      return stage.figurePool.group.children.filter(({ visible }) => visible).length;
    };
    expect(figures({ kind: 'book' })).toBe(figures(null) + 1);
  });

  function addChili(frame) {
    const { world, cauldron, add } = smallShop();
    const stage = stageOf(baked);
    play(stage, world);
    add({ Contents: { mix: { counts: SPICY } } }, cauldron.entity);
    play(stage, world, { ...frame, events: [CHILI_ADDED] }, 0.3);
    return { stage, world };
  }

  test('the brew changes colour once the ingredient has landed', () => {
    const { stage, world } = addChili({});
    expect(shown(stage, 'ingredient', 'ember-chili')).toHaveLength(1);
    expect(brewColourOn(stage)).toBe(mixColour(countsOf({})));
    play(stage, world, {}, 3);
    expect(shown(stage, 'ingredient', 'ember-chili')).toHaveLength(0);
    expect(brewColourOn(stage)).toBe(mixColour(SPICY));
  });

  test.each([{ reducedMotion: true }, { animationSpeed: 3 }])('with %o it has landed already', (frame) => {
    expect(shown(addChili(frame).stage, 'ingredient', 'ember-chili')).toHaveLength(0);
  });

  test('a new bottle is in the air or on the rack, never both', () => {
    const { world, add } = smallShop();
    const stage = stageOf(baked);
    const { serial } = add({ Potion: { counts: SPICY } });
    play(stage, world, { events: [{ type: 'bottled', potions: [serial], coins: 0 }] });
    expect(stage.memory.flights).toHaveLength(1);
    expect(shown(stage, 'bottle', 'round')).toHaveLength(1);
    play(stage, world, {}, 2);
    expect(stage.memory.flights).toHaveLength(0);
    expect(shown(stage, 'bottle', 'round')).toHaveLength(1);
  });

  test('the door opens for someone near it and closes behind them', () => {
    const { world, addCustomer } = smallShop();
    const stage = stageOf(baked);
    const { entity } = addCustomer('marl', DOORWAY);
    play(stage, world, {}, 1);
    expect(stage.memory.doorOpening).toBeCloseTo(1);
    despawn(world, entity);
    play(stage, world, {}, 2);
    expect(stage.memory.doorOpening).toBeCloseTo(0);
  });

  test('a building pops in when bought, but not when loaded', () => {
    const { world, add } = smallShop();
    const stage = stageOf(baked);
    add({ Building: { id: 'planter' } });
    play(stage, world);
    add({ Building: { id: 'planter-2' } });
    play(stage, world);
    const sizeOf = (id) => shown(stage, 'prop', id)[0].matrix.getMaxScaleOnAxis();
    expect(sizeOf('planter')).toBeCloseTo(1);
    expect(sizeOf('planter-2')).toBeLessThan(0.5);
  });
});

describe('cost', () => {
  test('the busiest frame has at most 60 things to draw', () => {
    const { world, customers } = busyShop();
    const stage = stageOf(baked);
    const sale = { type: 'sold', customer: customers[0].serial, counts: SPICY, pay: { total: 50 } };
    const refund = { type: 'refunded', customer: customers[1].serial };
    const events = [
      refund,
      { type: 'undone' },
      { type: 'fired' },
      { type: 'catPetted' },
      ...Array(20).fill(CHILI_ADDED),
    ];
    const told = ['wormwood', 'moon-honey', 'hobs-cap', 'tonic'].map((source, position) => ({
      source,
      raised: ['sour'],
      hasRun: true,
      position,
    }));
    const stamp = { type: 'stormedOut', customer: customers[2].serial };
    play(stage, world, { events: [sale], isTriumph: true, isCeiling: true });
    play(stage, world, { events: [...events, stamp], told, hovered: { kind: 'book' } }, 0.45);
    expect(stage.decor.contents.split(',').toSorted()).toEqual(Object.keys(FURNISHING_SITES).toSorted());
    // One more copies the finished picture to the canvas.
    let calls = 1;
    stage.scene.traverseVisible((object) => (calls += Number(Boolean(object.isMesh))));
    expect(calls).toBeGreaterThan(55);
    expect(calls).toBeLessThanOrEqual(60);
  });

  test('swapping worlds creates no more figures', () => {
    const stage = stageOf(baked);
    const counts = Array.from({ length: 20 }, () => {
      stage.memory = new Memory();
      play(stage, busyShop().world);
      return stage.figurePool.group.children.length;
    });
    expect(new Set(counts).size).toBe(1);
  });

  test('content without a model of its own gets a stand-in', () => {
    const { library } = stageOf(baked);
    expect(library.find('ingredient', 'constructor')).toBe(library.find('ingredient', 'pouch'));
    expect(library.find('look', 'troll')).toBe(library.find('look', 'shroom'));
  });
});
