/** What the low tier draws, and where, as a stand-in for WebGL records it. */
import { describe, expect, test } from 'vitest';
import { TIERS } from '#render/gpu/quality.ts';
import { Screen } from '#render/gpu/screen.ts';
import { pictureOf } from '#render/shop/picture.ts';
import { bake, countsOf, play, smallShop, stageOf } from './fixtures.ts';

const baked = bake();
const PIXELS = { width: 1280, height: 720 };
const SECONDS = 1 / 30;

function recorder() {
  const draws = [];
  let target = null;
  const ignore = () => {};
  const context = {
    isContextLost: () => false,
    getContextAttributes: () => ({ preserveDrawingBuffer: true }),
    fenceSync: () => null,
    flush: ignore,
  };
  const gl = {
    domElement: PIXELS,
    info: { reset: ignore },
    clear: ignore,
    setSize: ignore,
    getContext: () => context,
    setRenderTarget: (chosen) => (target = chosen),
    render: (root, camera) =>
      root.traverseVisible((mesh) => {
        if (!mesh.isMesh || !mesh.layers.test(camera.layers)) return;
        const { geometry, material } = mesh;
        const { brewLight, brewChange } = material.uniforms;
        const brew = (brewLight ?? brewChange)?.value.toArray();
        draws.push({ mesh, geometry, brew, isOnCanvas: target === null });
      }),
  };
  return { gl, draws };
}

function shopAtRest() {
  const shop = smallShop();
  const stage = stageOf(baked);
  stage.tier = TIERS.low;
  const { gl, draws } = recorder();
  const screen = new Screen(gl, stage.lighting);
  const isBell = ({ geometry }) => geometry.attributes.position.array === stage.room.pieces.bell.positions;

  /** Says of one frame where the room and the bell were drawn, and how the rest of the canvas was filled. */
  function next(frame = {}, change = {}) {
    play(stage, shop.world, { seconds: SECONDS, ...frame });
    const picture = pictureOf(stage, PIXELS);
    screen.present({ ...picture, cached: { ...picture.cached, ...change } }, stage.tier);
    const drawn = draws.splice(0);
    const [replay] = drawn.filter(({ isOnCanvas }) => isOnCanvas);
    return {
      room: drawn.find(({ mesh }) => mesh.parent === stage.shop.group),
      bell: drawn.findLast(isBell),
      isWhole: replay?.geometry.index.count === 6,
      brewChange: replay?.brew,
    };
  }
  const frames = (count, frame) => Array.from({ length: count }, () => next(frame));
  const sour = () => shop.add({ Contents: { mix: { counts: countsOf({ sour: 2 }) } } }, shop.cauldron.entity);
  frames(40);
  return { ...shop, stage, screen, next, frames, sour };
}

const bellsIn = (frames) => frames.flatMap(({ bell }) => bell ?? []);
const liveBellsIn = (frames) => bellsIn(frames).filter(({ isOnCanvas }) => isOnCanvas);

describe('the cached room', () => {
  test('is kept while nothing changes, and only smudges are put back', () => {
    expect(shopAtRest().next()).toMatchObject({ room: undefined, bell: undefined, isWhole: false });
  });

  test.each(['width', 'height', 'left', 'right', 'bottom', 'top', 'hour', 'gloom', 'decor'])(
    'is redrawn without the brew when %s changes, and what rests is cached again at once',
    (name) => {
      const { stage, next } = shopAtRest();
      const { room, bell, isWhole } = next({}, { [name]: pictureOf(stage, PIXELS).cached[name] + 1 });
      expect(room).toMatchObject({ isOnCanvas: false, brew: [0, 0, 0] });
      expect(bell).toMatchObject({ isOnCanvas: false });
      expect(isWhole).toBe(true);
    },
  );

  test('is redrawn after a lost context, and after another tier', () => {
    const { stage, screen, next } = shopAtRest();
    screen.dispose();
    expect(next().room).toBeDefined();
    stage.tier = TIERS.medium;
    next();
    stage.tier = TIERS.low;
    expect(next().room).toBeDefined();
  });
});

describe('a resting figure', () => {
  test('stays cached while the brew changes colour, and ends up lit by the new one', () => {
    const { stage, frames, sour } = shopAtRest();
    sour();
    const drawn = frames(60);
    const bells = bellsIn(drawn);
    expect(liveBellsIn(drawn)).toEqual([]);
    // Once as the brew's own glow wakes, and once when it has come to rest.
    expect(bells).toHaveLength(2);
    expect(bells[1].brew).toEqual(stage.lighting.channels.brew.toArray());
    expect(drawn.at(-1)).toMatchObject({ brewChange: [0, 0, 0], isWhole: false });
  });

  test('is relit meanwhile by as much as the brew has changed, all over the canvas', () => {
    const { stage, frames, sour } = shopAtRest();
    sour();
    const drawn = frames(8);
    const [{ brew: litBy }] = bellsIn(drawn);
    const change = stage.lighting.channels.brew.toArray().map((channel, at) => channel - litBy[at]);
    expect(Math.hypot(...change)).toBeGreaterThan(0.1);
    expect(drawn.at(-1).brewChange).toEqual(change);
    expect(drawn.every(({ isWhole }) => isWhole)).toBe(true);
  });

  test('is drawn live as soon as it is pointed at, even while the brew changes', () => {
    const { frames, next, sour } = shopAtRest();
    sour();
    frames(3);
    expect(next({ hovered: { kind: 'bell' } })).toMatchObject({ bell: { isOnCanvas: true }, isWhole: true });
  });

  test('stays cached while the camera glides', () => {
    const drawn = shopAtRest().frames(40, { shot: 'cauldron' });
    expect(liveBellsIn(drawn)).toEqual([]);
    expect(drawn.slice(0, 20).every(({ isWhole }) => isWhole)).toBe(true);
    expect(drawn.at(-1).isWhole).toBe(false);
  });

  test('is drawn live while the daylight fades, and no longer', () => {
    const { add, shop, frames } = shopAtRest();
    add({ Calendar: { day: 1, phase: 'open', progress: 1 } }, shop);
    expect(liveBellsIn(frames(59))).toHaveLength(59);
    expect(liveBellsIn(frames(12)).length).toBeLessThanOrEqual(3);
  });

  test('is drawn again when any other light changes', () => {
    const { stage, frames } = shopAtRest();
    stage.lighting.useLamps(stage.room.lamps.slice(1, 3));
    expect(bellsIn(frames(4)).map(({ isOnCanvas }) => isOnCanvas)).toEqual([true, false]);
  });
});
