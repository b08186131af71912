/** The looks that a floor can have: its stone, its light, and what is found in it. */
import type { FloorLook } from '#components/cellar/floor-plan.ts';
import type { Dice } from '#render/kit/dice.ts';
import type { Builder } from '#render/kit/kit.ts';
import { noise } from '#render/kit/maths.ts';
import type { Pair, Triple } from '#render/kit/model.ts';
import { BRASS, TEAL, WINE } from '#render/models/palette.ts';
import { crystals, fern, ivy, moss, onWall, puddle, toadstools, veins } from './growths.ts';
import { fairyRing, rails, roundel } from './inlays.ts';
import * as fittings from './fittings.ts';

export interface Style {
  /** The dark around the floor, and the glow at the bottom of its pits. */
  readonly darkness: string;
  readonly depths: readonly [usual: string, brightest: string];
  /** Linear light that reaches everywhere. */
  readonly ambience: Triple;
  readonly motes: string;
  flagAt(x: number, z: number, dice: Dice): string;
  /** Ways to cut a square into flags, across and down. Half a cut across makes one flag of two squares. */
  readonly cuts: readonly Pair[];
  readonly rough: number;
  readonly walls: readonly string[];
  readonly caps: readonly string[];
  /** Lights for a tall wall's face, and for a low wall's top. */
  readonly sconces: readonly Builder[];
  readonly beacons: readonly Builder[];
  readonly hangings: readonly Builder[];
  readonly ornaments: readonly Builder[];
  readonly litter: readonly Builder[];
  readonly inlays: readonly Builder[];
}

const inPatches = (usual: string, other: string) => (x: number, z: number, dice: Dice) =>
  noise(x * 0.4, 0, z * 0.4) + dice.jitter(0.25) > 0.2 ? other : usual;

const chequered = (first: string, second: string) => (x: number, z: number) =>
  (Math.floor(x) + Math.floor(z)) % 2 ? first : second;

const [AQUA, ROSE, ICE, VIOLET, LAVA] = ['#4ce8d0', '#ff6a9a', '#6ac8ff', '#c88aff', '#ff7a1a'];

export const STYLES: Readonly<Record<FloorLook, Style>> = {
  vaults: {
    darkness: '#1f1630',
    depths: ['#0c0612', '#181028'],
    ambience: [0.27, 0.22, 0.38],
    motes: '#ffd890',
    flagAt: inPatches('#8c7c64', '#7c7064'),
    cuts: [
      [1, 1],
      [1, 1],
      [0.5, 1],
      [2, 1],
      [1, 2],
      [2, 2],
    ],
    rough: 0.03,
    walls: ['#746a74', '#6a6478', '#7c6c68', '#626074'],
    caps: ['#5c5068', '#64566c'],
    sconces: [fittings.torch],
    beacons: [fittings.candles],
    hangings: [fittings.post, fittings.cask, fittings.shelfOfJars, fittings.post, fittings.banner(TEAL), ivy],
    ornaments: [fittings.keg, fittings.smallCrate, fittings.pumpkins],
    litter: [fittings.straw, fittings.straw, fittings.pebbles],
    inlays: [roundel('#2c3f66', TEAL, '#e0b060'), roundel(TEAL, '#2c3f66', '#e0b060')],
  },
  grotto: {
    darkness: '#10202c',
    depths: ['#0c4048', '#187078'],
    ambience: [0.2, 0.28, 0.34],
    motes: '#c8ff80',
    flagAt: inPatches('#989478', '#7c9464'),
    cuts: [
      [1, 1],
      [1, 1],
      [0.5, 1],
    ],
    rough: 0.07,
    walls: ['#54706c', '#4c646c', '#5c7058'],
    caps: ['#34603c', '#2c5844', '#3c6040'],
    sconces: [onWall(toadstools(AQUA, true)), fittings.torch],
    beacons: [toadstools(AQUA, true), toadstools('#ffb04a', true), toadstools('#ffb04a', true)],
    hangings: [ivy, ivy, onWall(toadstools('#e8503c')), onWall(fern)],
    ornaments: [fern, fern, toadstools('#e8503c')],
    litter: [moss, moss, puddle('#3a9aa8'), fittings.pebbles],
    inlays: [fairyRing],
  },
  crystal: {
    darkness: '#161434',
    depths: ['#241468', '#5030b0'],
    ambience: [0.23, 0.23, 0.42],
    motes: '#b8e0ff',
    flagAt: inPatches('#7c7498', '#8c7c94'),
    cuts: [
      [1, 1],
      [0.5, 1],
      [0.5, 1],
      [2, 1],
    ],
    rough: 0.1,
    walls: ['#5e5a8c', '#6a5c90', '#54547c'],
    caps: ['#4c4878', '#585088'],
    sconces: [fittings.torch, onWall(crystals(ICE, true))],
    beacons: [crystals(ICE, true), crystals(VIOLET, true), fittings.candles],
    hangings: [fittings.post, onWall(crystals(VIOLET)), onWall(crystals(ROSE)), fittings.post],
    ornaments: [crystals(VIOLET), crystals(ICE), fittings.smallCrate],
    litter: [fittings.pebbles, veins(ICE), fittings.pebbles],
    inlays: [rails],
  },
  forge: {
    darkness: '#24101c',
    depths: ['#e03808', '#ffc030'],
    ambience: [0.3, 0.2, 0.28],
    motes: '#ff9a3c',
    flagAt: chequered('#80808c', '#626478'),
    cuts: [[1, 1]],
    rough: 0.02,
    walls: ['#8e4a40', '#7a3e3e', '#96583e'],
    caps: ['#4c3c4c', '#544050'],
    sconces: [fittings.torch],
    beacons: [fittings.brazier],
    hangings: [fittings.banner(WINE), fittings.banner('#2c3f66'), onWall(crystals('#ffb040'))],
    ornaments: [crystals('#ffb040'), fittings.keg],
    litter: [veins(LAVA), veins(LAVA), fittings.pebbles],
    inlays: [roundel('#3c3850', '#2c3f66', BRASS)],
  },
};
