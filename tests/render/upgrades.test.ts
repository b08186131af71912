import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { SPOTS, WALKABLE } from '#components/core/layout.ts';
import { setOwner } from '#components/entities.ts';
import { CloseUp } from '#render/gpu/close-up.ts';
import { BUILDING_SITES, DESK, LIFT, POTS } from '#render/places.ts';
import { raised } from '#render/shop/targets.ts';
import { mixColour } from '#systems/brewing/rules/colour.ts';
import { bake, countsOf, play, sheet, shown, smallShop, stageOf } from './fixtures.ts';

const baked = bake();
const SWEET = countsOf({ sweet: 3 });
const ANKLE = 0.1;
const HEAD_ROOM = 1.4;

describe('buildings', () => {
  test('a furnishing pops in alone, then joins the decor', () => {
    const { world, add } = smallShop();
    const stage = stageOf(baked);
    play(stage, world);
    add({ Building: { id: 'orrery' } });
    play(stage, world);
    expect(stage.decor.contents).toBe('');
    expect(stage.decor.mesh.visible).toBe(false);
    play(stage, world, {}, 1);
    expect(stage.decor.contents).toBe('orrery');
    expect(stage.decor.mesh.visible).toBe(true);
    play(stage, smallShop().world);
    expect(stage.decor.mesh.visible).toBe(false);
  });

  test.each([
    [6, ''],
    [7, 'bunting'],
    [35, 'bunting'],
  ])('on day %i the decor is "%s"', (day, contents) => {
    const stage = stageOf(baked);
    play(stage, smallShop({ day }).world);
    expect(stage.decor.contents).toBe(contents);
  });

  test('the door has a star for each rank', () => {
    const { world, reachRank } = smallShop();
    const stage = stageOf(baked);
    reachRank(2);
    play(stage, world);
    expect(stage.decor.contents).toBe('rank-star-1,rank-star-2');
  });

  test('the desk stands in the room and can be picked once it has opened', () => {
    const { world, shop, add } = smallShop({ day: 5 });
    const stage = stageOf(baked);
    const picked = () => stage.pick(stage.framing.toScreen([DESK[0], 0.5, DESK[2]]));
    play(stage, world);
    expect(stage.decor.contents).toBe('');
    expect(picked()).toBeNull();

    add({ Tuning: { overrides: { deskDay: 5 } } }, shop);
    play(stage, world);
    expect(stage.decor.contents).toBe('desk');
    expect(picked()).toEqual({ kind: 'desk' });
  });

  test('the lift can be picked once the cellar has opened', () => {
    const { world, shop, add } = smallShop({ day: 10 });
    const stage = stageOf(baked);
    add({ Tuning: { overrides: { cellarDay: 10, deskDay: 99, hearthDay: 99 } } }, shop);
    play(stage, world);
    expect(stage.decor.contents).toBe('lift');
    expect(stage.pick(stage.framing.toScreen(LIFT))).toEqual({ kind: 'lift' });
  });

  test('the close-up puts the corners of the tablet’s face on the square that it is given', () => {
    const view = new CloseUp({ model: baked[1].furnishings.desk, halos: [] });
    const window = { width: 400, height: 800 };
    const { camera } = view.pictureOf({ x: 40, y: 200, width: 300, height: 300 }, window, window);
    const onScreen = (x, z) => {
      const seen = new Vector3(x, 0, z).project(camera);
      return [Math.round(((seen.x + 1) / 2) * window.width), Math.round(((1 - seen.y) / 2) * window.height)];
    };
    expect(onScreen(-1, -1)).toEqual([40, 200]);
    expect(onScreen(1, 1)).toEqual([340, 500]);
  });

  test('only the mat and the lift’s deck lie where customers walk, and nothing stands there', () => {
    const floor = new Box3().setFromArray([WALKABLE.left, 0, WALKABLE.back, WALKABLE.right, HEAD_ROOM, WALKABLE.front]);
    const boxAbove = (positions, height) => {
      const points = Array.from({ length: positions.length / 3 }, (_, at) =>
        new Vector3().fromArray(positions, at * 3),
      );
      return new Box3().setFromPoints(points.filter(({ y }) => y > height));
    };
    const inTheWayAbove = (height) =>
      Object.entries(baked[1].furnishings)
        .filter(([id]) => !id.endsWith('-rim') && id !== 'bunting')
        .filter(([, { positions }]) => floor.intersectsBox(boxAbove(positions, height)))
        .map(([id]) => id);
    expect(inTheWayAbove(-1)).toEqual(['welcome-mat', 'lift']);
    expect(inTheWayAbove(ANKLE)).toEqual([]);
  });

  test.each(Object.entries(BUILDING_SITES))(
    'in a full shop the %s can be picked, above the HUD',
    (id, { at, reach }) => {
      const { world, add } = smallShop();
      const serials = Object.fromEntries(
        sheet('buildings').map((row) => [row.id, add({ Building: { id: row.id } }).serial]),
      );
      add({ Delivery: { arrived: true } });
      const stage = stageOf(baked);
      play(stage, world);
      const point = stage.framing.toScreen(raised(at, reach[1] * 0.7));
      expect(stage.pick(point)).toEqual({ kind: 'building', serial: serials[id] });
      expect(point.y).toBeLessThan(900 * 0.74);
    },
  );
});

describe('the steeping pot', () => {
  test('has its own colour, and takes the ingredients, the spoon and the fire', () => {
    const { world, startSteeping } = smallShop();
    const stage = stageOf(baked);
    play(stage, world);
    const tools = () => ['spoon', 'fire'].map((kind) => stage.anchorOf({ kind }).x);
    const before = tools();
    expect(stage.liquids.steeping.mesh.visible).toBe(false);

    startSteeping(SWEET);
    play(stage, world, {}, 3);
    const colours = [stage.liquids.main, stage.liquids.steeping].map(({ colour }) => `#${colour.getHexString()}`);
    expect(colours).toEqual([mixColour(countsOf({})), mixColour(SWEET)]);
    expect(tools().every((x, tool) => x > before[tool] + 50)).toBe(true);

    play(stage, world, { events: [{ type: 'ingredientAdded', ingredient: 'mandrake' }] });
    expect(stage.memory.flights).toMatchObject([{ to: POTS.steeping.surface }]);
  });

  test('a poured recipe throws only what is in the pot in use', () => {
    const { world, add, cauldron, startSteeping } = smallShop();
    const { pot } = startSteeping(SWEET);
    setOwner(world, add({ Ingredient: { id: 'icicle' } }).entity, pot.entity);
    setOwner(world, add({ Ingredient: { id: 'mandrake' } }).entity, cauldron.entity);
    const stage = stageOf(baked);
    play(stage, world, { events: [{ type: 'poured' }] });
    expect(['icicle', 'mandrake'].map((id) => shown(stage, 'ingredient', id).length)).toEqual([1, 0]);
  });
});

describe('regulars', () => {
  function stageAfter(eventFor) {
    const { world, addCustomer } = smallShop();
    const { serial } = addCustomer('hazel', SPOTS.counterLeft);
    const stage = stageOf(baked);
    play(stage, world, { events: [{ ...eventFor, customer: serial }] });
    return stage;
  }

  test.each([
    ['hazel', 5, ['heart']],
    ['hazel', -5, ['puff']],
    ['finn', 5, []],
  ])('with only Hazel in, a bond with %s that changes by %i shows %o', (regular, amount, kinds) => {
    const { particles } = stageAfter({ type: 'bondChanged', regular, amount }).memory;
    expect([...new Set(particles.map(({ kind }) => kind))]).toEqual(kinds);
  });

  test('a gift flies to the hand, and a refund to the customer', () => {
    expect(shown(stageAfter({ type: 'giftGiven', ingredient: 'icicle' }), 'ingredient', 'icicle')).toHaveLength(1);
    const [coin] = stageAfter({ type: 'refunded' }).memory.flights;
    expect(coin.cargo).toBe('coin');
    expect(coin.to[0]).toBeCloseTo(SPOTS.counterLeft.x, 0);
  });

  test('a sold potion flies in the bottle of its type', () => {
    const stage = stageAfter({ type: 'sold', potionType: 'love', counts: SWEET, pay: { total: 0 } });
    expect(shown(stage, 'bottle', 'heart')).toHaveLength(1);
  });
});
