/** The ground, and the cottages and hedges round the green. */
import { PlaneGeometry } from 'three';
import { GROUND, MIDDLE } from '#render/festivals/layout.ts';
import { bent, polygon } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { OAK, STONE, TEAL, WINE } from '#render/models/palette.ts';
import type { Theme } from './theme.ts';

/** Half its width, and how far it reaches behind and before the cauldron. */
const ISLAND = { halfWidth: 15, back: -8.2, front: 9.5 };
const WINDOW_LIGHT = '#ffc860';

export function ground(kit: Kit, theme: Theme): void {
  const halfDepth = (ISLAND.front - ISLAND.back) / 2;
  const rounded = bent(new PlaneGeometry(2, 2, 110, 66), (point) => {
    const [across, along] = [point.x, -point.y];
    const x = MIDDLE + across * Math.sqrt(1 - 0.2 * along ** 4) * ISLAND.halfWidth;
    point.set(x, GROUND, ISLAND.back + halfDepth * (1 + along * Math.sqrt(1 - 0.2 * across ** 4)));
  });
  kit.add(rounded, ({ x, z }) => theme.ground(x, z), { mottle: 0.1 });
}

interface Cottage {
  readonly x: number;
  readonly z: number;
  readonly height: number;
  readonly wall: string;
  readonly roof: string;
}

const COTTAGES: readonly Cottage[] = [
  { x: -10.6, z: -4.6, height: 2, wall: '#e8c8b0', roof: '#5a5a98' },
  { x: -7.6, z: -6.2, height: 2.6, wall: '#f0dcb0', roof: '#b04a3c' },
  { x: -4.6, z: -6.9, height: 2.2, wall: '#e0b8c0', roof: TEAL },
  { x: 5, z: -6.9, height: 2.5, wall: '#d8d0e8', roof: '#c87838' },
  { x: 8.1, z: -6.1, height: 2.1, wall: '#f0dcb0', roof: WINE },
  { x: 11.2, z: -4.5, height: 2.5, wall: '#e8c8b0', roof: TEAL },
];

function litWindow(kit: Kit, x: number, y: number): void {
  kit.group({ at: [x, y, 1.02] }, () => {
    kit.box([0.56, 0.66, 0.06], OAK);
    kit.patch(0.42, 0.52, gradient('#ff9838', '#ffe498', -0.26, 0.26), { at: [0, 0, 0.035], glow: 1.5 });
    kit.box([0.04, 0.54, 0.03], OAK, { at: [0, 0, 0.05], shadowless: true });
    kit.box([0.44, 0.04, 0.03], OAK, { at: [0, 0, 0.05], shadowless: true });
    kit.halo([0, 0, 0.1], WINDOW_LIGHT, 0.8, 0.2);
  });
}

function cottage(kit: Kit, { x, z, height, wall, roof }: Cottage, { roofs }: Theme): void {
  kit.group({ at: [x, GROUND, z], turn: [0, (MIDDLE - x) * 0.045, kit.dice.jitter(0.03)] }, () => {
    kit.box([2.3, height, 2], wall, { at: [0, height / 2, 0], mottle: 0.1 });
    kit.slab(polygon([-1.15, 0, 1.15, 0, 0, 1.2]), 1.9, wall, { at: [0, height, -0.9] });
    kit.box([2.4, 0.12, 0.1], OAK, { at: [0, height, 1.02] });
    for (const side of SIDES) {
      kit.box([0.13, height, 0.13], OAK, { at: [side * 1.13, height / 2, 0.99] });
      litWindow(kit, side * 0.55, height - 0.6);
      repeat(4, (course) => {
        const down = 0.2 + course * 0.37;
        kit.box([0.66, 0.13, 2.5], kit.dice.vary(roofs ?? roof, 0.03), {
          at: [side * down, height + 1.36 - down * 1.04, 0],
          turn: [0, 0, -side * 0.72],
          bevel: 0.06,
          warp: 0.03,
        });
      });
    }
    kit.disc(0.17, WINDOW_LIGHT, { at: [0, height + 0.48, 1.02], glow: 1.3 });
    kit.ring(0.18, 0.035, OAK, { at: [0, height + 0.48, 1.03] });
    kit.box([0.36, 1, 0.36], STONE, { at: [0.65, height + 1.05, -0.3], mottle: 0.2 });
    kit.cylinder(0.3, 0.3, 0.06, roof, { at: [0, 0.85, 1.02], turn: [QUARTER_TURN, 0, 0], sides: 14 });
    kit.box([0.6, 0.85, 0.06], roof, { at: [0, 0.42, 1.02] });
    kit.lamp([0, height - 0.4, 1.9], WINDOW_LIGHT, 0.8, 1.3);
  });
}

/** They hide where the ground ends. */
function hedges(kit: Kit, { leaves }: Theme): void {
  repeat(64, (_, angle) => {
    const edge = (amount: number) => Math.sign(amount) * Math.abs(amount) ** 0.55;
    const colour = kit.dice.vary(kit.dice.pick(leaves));
    kit.ball(kit.dice.between(0.75, 1.15), gradient(colour.clone().multiplyScalar(0.4), colour, -0.2, 0.9), {
      at: [MIDDLE + edge(Math.sin(angle)) * 14.9, GROUND, 0.65 + edge(Math.cos(angle)) * 8.8],
      scale: [1.2, 0.8, 1],
      sides: 10,
      warp: 0.08,
    });
  });
}

export function village(kit: Kit, theme: Theme): void {
  for (const home of COTTAGES) cottage(kit, home, theme);
  hedges(kit, theme);
}
