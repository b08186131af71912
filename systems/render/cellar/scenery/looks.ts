/** The looks that a floor can have: its stone, its light, and what is found in it. */
import type { FloorLook } from '#components/cellar/floor-plan.ts';
import type { Builder } from '#render/kit/kit.ts';
import type { Pair, Triple } from '#render/kit/model.ts';
import { BRASS, CREAM, GOLD, TEAL, WINE } from '#render/models/palette.ts';
import * as alcoves from './alcoves.ts';
import * as fittings from './fittings.ts';
import { crystals, fern, ivy, moss, onWall, puddle, toadstools, veins } from './growths.ts';
import { fairyRing, rails, roundel } from './inlays.ts';
import { boards, chequered, cobbles, flags, inPatches, type Paving } from './paving.ts';
import * as stores from './stores.ts';

export interface Style {
  /** The dark around the floor, and the glow at the bottom of its pits. */
  readonly darkness: string;
  readonly depths: readonly [usual: string, brightest: string];
  /** Linear light that reaches everywhere. */
  readonly ambience: Triple;
  /** A pool of it lies in the middle of each room. */
  readonly roomLight: string;
  readonly motes: string;
  readonly rooms: Paving;
  readonly passages: Paving;
  readonly rough: number;
  readonly walls: readonly string[];
  /** The lowest courses of a wall. */
  readonly dado: readonly string[];
  readonly caps: readonly string[];
  /** With one, the tops of the walls are boulders that lie in it. */
  readonly bed?: string;
  /** Lights for a tall wall's face, and for a low wall's top. */
  readonly sconces: readonly Builder[];
  readonly beacons: readonly Builder[];
  readonly alcoves: readonly Builder[];
  readonly garland: Builder;
  readonly hangings: readonly Builder[];
  readonly ornaments: readonly Builder[];
  readonly litter: readonly Builder[];
  readonly inlays: readonly Builder[];
}

const [AQUA, ROSE, ICE, VIOLET, LAVA, AMBER] = ['#4ce8d0', '#ff6a9a', '#6ac8ff', '#c88aff', '#ff7a1a', '#ffb04a'];
const NAVY = '#2c3878';
const WHOLE: Pair[] = [[1, 1]];
const MIXED: Pair[] = [...WHOLE, ...WHOLE, [0.5, 1], [2, 1], [1, 2]];
const MOSSY = cobbles(inPatches('#988c78', '#848878'), ['#386458', '#507c54'], -0.22);
const EARTHY = cobbles(inPatches('#888478', '#7c7880'), ['#585048', '#646840'], 0.05);

export const STYLES: Readonly<Record<FloorLook, Style>> = {
  vaults: {
    darkness: '#2a1a40',
    depths: ['#0c0612', '#181028'],
    ambience: [0.28, 0.21, 0.38],
    roomLight: '#ffd0a0',
    motes: '#ffd890',
    rooms: boards(['#887058', '#806854', '#8c785c']),
    passages: flags(inPatches('#988080', '#887488'), MIXED),
    rough: 0.03,
    walls: ['#a08088', '#907488', '#ac8880', '#887090'],
    dado: ['#3c7880', '#38687c'],
    caps: ['#7c5c78', '#886478'],
    sconces: [fittings.torch],
    beacons: [fittings.candles, stores.lantern],
    alcoves: [alcoves.potionShelves, alcoves.casks, alcoves.hearth('#b890a8')],
    garland: stores.garland([WINE, GOLD, TEAL, CREAM], false),
    hangings: [fittings.post, fittings.banner(TEAL), ivy],
    ornaments: [
      fittings.keg,
      fittings.smallCrate,
      fittings.pumpkins,
      stores.flasks,
      stores.books,
      stores.cheese,
      stores.basket('#e84038'),
    ],
    litter: [fittings.straw, fittings.pebbles, fittings.pebbles],
    inlays: [roundel(NAVY, WINE, '#e0b060'), roundel(TEAL, NAVY, '#e0b060')],
  },
  grotto: {
    darkness: '#16243c',
    depths: ['#0c4058', '#188898'],
    ambience: [0.22, 0.23, 0.4],
    roomLight: '#ffd8a0',
    motes: '#c8ff80',
    rooms: MOSSY,
    passages: MOSSY,
    rough: 0.07,
    walls: ['#787c98', '#687890', '#8c8098'],
    dado: ['#487878', '#547c68'],
    caps: ['#4c8850', '#3c7858', '#608c48', '#6c7890'],
    bed: '#1c3c44',
    sconces: [onWall(toadstools(AQUA, true)), fittings.torch],
    beacons: [toadstools(AQUA, true), toadstools(AMBER, true), toadstools(ROSE, true)],
    alcoves: [alcoves.spring, alcoves.brackets(ROSE)],
    garland: stores.garland(['#e8ff80', '#80ffd8'], true),
    hangings: [ivy, ivy, ivy, onWall(fern)],
    ornaments: [fern, stores.flowers('#ff98c8'), stores.flowers(CREAM), toadstools('#e8503c')],
    litter: [moss, moss, moss, puddle('#2c7888')],
    inlays: [fairyRing],
  },
  roots: {
    darkness: '#28182c',
    depths: ['#140a14', '#382020'],
    ambience: [0.24, 0.21, 0.38],
    roomLight: '#ffe0a0',
    motes: '#ffd060',
    rooms: EARTHY,
    passages: EARTHY,
    rough: 0.12,
    walls: ['#746874', '#686070', '#80706c'],
    dado: ['#505c58', '#58604c'],
    caps: ['#587044', '#687440', '#486448'],
    bed: '#402830',
    sconces: [onWall(toadstools(AMBER, true))],
    beacons: [stores.lantern, stores.lantern, toadstools(AMBER, true)],
    alcoves: [alcoves.burrow, alcoves.brackets(AQUA), alcoves.burrow, alcoves.casks],
    garland: stores.garland(['#ffd060', '#ff9850'], true),
    hangings: [stores.root, stores.root, ivy],
    ornaments: [stores.knee, stores.knee, fittings.pumpkins, stores.basket('#b87038'), stores.flowers('#ffb030')],
    litter: [stores.fallenLeaves],
    inlays: [roundel('#386058', '#784860', '#c0a060'), fairyRing],
  },
  crystal: {
    darkness: '#1c1640',
    depths: ['#241468', '#5030b0'],
    ambience: [0.24, 0.2, 0.42],
    roomLight: '#ffc8a0',
    motes: '#b8e0ff',
    rooms: cobbles(inPatches('#8c80a0', '#a08898'), ['#484068', '#5c4c70'], -0.3),
    passages: boards(['#986c4c', '#886048']),
    rough: 0.1,
    walls: ['#786898', '#886c9c', '#686090'],
    dado: ['#585080', '#645484'],
    caps: ['#605490', '#705c98'],
    bed: '#282048',
    sconces: [fittings.torch, fittings.torch, onWall(crystals(ICE, true))],
    beacons: [crystals(ICE, true), crystals(ROSE, true), stores.lantern, stores.lantern],
    alcoves: [alcoves.gallery, alcoves.spring, alcoves.gallery, alcoves.brackets(AMBER)],
    garland: stores.garland(['#ffd890'], true),
    hangings: [fittings.post, onWall(crystals(VIOLET)), onWall(crystals(ROSE))],
    ornaments: [crystals(VIOLET), crystals(ICE), crystals(ROSE), fittings.smallCrate, stores.basket(GOLD)],
    litter: [fittings.pebbles, veins(ICE)],
    inlays: [rails],
  },
  forge: {
    darkness: '#2c1228',
    depths: ['#e03808', '#ffc030'],
    ambience: [0.3, 0.21, 0.32],
    roomLight: '#ffd8b0',
    motes: '#ff9a3c',
    rooms: flags(chequered('#98948c', '#607c88'), WHOLE),
    passages: flags(inPatches('#887880', '#787080'), MIXED),
    rough: 0.02,
    walls: ['#a85848', '#944c48', '#b06848'],
    dado: ['#386878', '#345c74'],
    caps: ['#6c5060', '#785460'],
    sconces: [fittings.torch],
    beacons: [fittings.brazier],
    alcoves: [alcoves.hearth('#d8b098'), alcoves.boiler],
    garland: stores.garland([WINE, GOLD], false),
    hangings: [fittings.banner(WINE), fittings.banner(NAVY)],
    ornaments: [crystals('#ffb040'), fittings.keg, stores.flasks, stores.basket('#484050'), stores.books],
    litter: [veins(LAVA), fittings.pebbles],
    inlays: [roundel('#3c3850', NAVY, BRASS)],
  },
};
