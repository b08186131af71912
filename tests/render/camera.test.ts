import { describe, expect, test } from 'vitest';
import { SPOTS } from '#components/core/layout.ts';
import { BACKDROP_REACH } from '#render/fx/backdrop.ts';
import { COMPOSITION, Framing } from '#render/gpu/framing.ts';
import { covers, isSameView, sharesOf, widthOf, zoomedIn } from '#render/gpu/view.ts';
import { CRATE, POTS, RACK } from '#render/places.ts';
import { CameraMove } from '#render/shop/camera-move.ts';
import { viewFor } from '#render/shop/shots.ts';

const DESKTOP = [
  { width: 1280, height: 720 },
  { x: 0, y: 70, width: 1280, height: 470 },
];
const PORTRAIT = [
  { width: 390, height: 844 },
  { x: 0, y: 110, width: 390, height: 170 },
];
const LANDSCAPE = [
  { width: 844, height: 390 },
  { x: 250, y: 50, width: 330, height: 190 },
];
const PUSH_INS = ['counter', 'cauldron', 'shelves'];

const FACES = [SPOTS.counterLeft, SPOTS.counterMiddle, SPOTS.counterRight].map(({ x, z }) => [x, 1.55, z]);
const CHIMNEY = [-2.9, 4.3, -2.6];
const SIGN_EDGE = [5.9, 2.9, -2.7];
const LAMP_EDGE = [-5.3, 3.1, 3.1];
const DRESSER = [0.3, 1.5, -2.4];

/** The places that the shot leaves outside the room area. */
function missedBy(shot, [size, roomArea], places) {
  const framing = Object.assign(new Framing(), { size });
  framing.show(viewFor(shot, size, roomArea));
  const area = roomArea ?? { x: 0, y: 0, ...size };
  return places.filter((at) => {
    const { x, y } = framing.toScreen(at);
    return x < area.x || x > area.x + area.width || y < area.y || y > area.y + area.height;
  });
}

const zoomOf = (shot, layout) => widthOf(viewFor('room', ...layout)) / widthOf(viewFor(shot, ...layout));

describe('shots', () => {
  test('a desktop shows the composition itself, with or without its interface', () => {
    expect(isSameView(viewFor('room', ...DESKTOP), COMPOSITION)).toBe(true);
    expect(isSameView(viewFor('room', DESKTOP[0], null), COMPOSITION)).toBe(true);
  });

  test.each(PUSH_INS)('on a desktop, %s is a gentle push that keeps the cauldron and the customers', (shot) => {
    expect(zoomOf(shot, DESKTOP)).toBeGreaterThan(1.14);
    expect(zoomOf(shot, DESKTOP)).toBeLessThan(1.35);
    expect(missedBy(shot, DESKTOP, [POTS.main.surface, ...FACES])).toEqual([]);
  });

  test.each([
    ['counter', FACES, 2],
    ['cauldron', [POTS.main.surface, POTS.main.at], 2],
    ['shelves', [DRESSER, RACK, CRATE], 1.5],
  ])('on a phone, %s is a close-up of its subject', (shot, subject, leastZoom) => {
    for (const layout of [PORTRAIT, LANDSCAPE]) {
      expect(missedBy(shot, layout, subject)).toEqual([]);
      expect(zoomOf(shot, layout)).toBeGreaterThan(leastZoom);
    }
  });

  test.each([
    PORTRAIT,
    LANDSCAPE,
    [PORTRAIT[0], null],
    [{ width: 1024, height: 768 }, null],
    [{ width: 2560, height: 1080 }, null],
  ])('%o with the room area %o shows the whole room', (...layout) => {
    expect(missedBy('room', layout, [CHIMNEY, SIGN_EDGE, LAMP_EDGE, CRATE])).toEqual([]);
  });

  test.each([
    { x: 0, y: 0, width: 2, height: 2 },
    { x: 830, y: 380, width: 500, height: 500 },
    { x: 100, y: 100, width: 0, height: -20 },
  ])('the backdrop covers the window even around the room area %o', (roomArea) => {
    const backdrop = { left: -BACKDROP_REACH, right: BACKDROP_REACH, bottom: -BACKDROP_REACH, top: BACKDROP_REACH };
    for (const shot of ['room', ...PUSH_INS])
      expect(covers(backdrop, viewFor(shot, LANDSCAPE[0], roomArea))).toBe(true);
  });
});

describe('a camera move', () => {
  const CLOSER = zoomedIn(COMPOSITION, 2, { x: 0, y: 0 });
  const ASIDE = { ...CLOSER, left: CLOSER.left + 2, right: CLOSER.right + 2 };

  function after(seconds) {
    const move = new CameraMove();
    move.aimAt(CLOSER);
    move.advance(seconds);
    return move;
  }

  test('sets off slowly, is half way at 0.4 s, and arrives at 0.8 s', () => {
    expect(after(0.08).view.top).toBeGreaterThan(0.98);
    expect(after(0.4).view.top).toBeCloseTo(0.75);
    expect(after(0.8).view).toEqual(CLOSER);
  });

  test('is taken over without a jump', () => {
    const move = after(0.4);
    const { view } = move;
    move.aimAt(ASIDE);
    expect(move.view).toEqual(view);
  });

  test('keeps the cached room while pushing in, and asks for a sharp one at rest', () => {
    expect(after(0.7).coverage).toBe(COMPOSITION);
    expect(after(0.8).coverage).toBe(CLOSER);
    expect(sharesOf(CLOSER, COMPOSITION)).toEqual([0.25, 0.25, 0.5, 0.5]);
  });

  test('has the whole of a pan cached before it sets off', () => {
    const move = after(0.8);
    move.aimAt(ASIDE);
    expect(move.coverage).toEqual({ ...CLOSER, right: ASIDE.right });
    expect(move.isPassing).toBe(true);
    move.finish();
    expect(move.isPassing).toBe(false);
  });
});
