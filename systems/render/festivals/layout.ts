/**
 * Where things stand at a festival. The green has a frame of its own, about the keeper's cauldron and turned to face the
 * eye: x runs to the right of the screen, z toward the viewer, and the stage's boards are at height 0.
 */
import { Vector3 } from 'three';
import type { Entrant } from '#components/festivals/shapes.ts';
import { matrixOf } from '#render/kit/maths.ts';
import type { Placement, Triple } from '#render/kit/model.ts';
import { POT } from '#render/places.ts';

export const FACING = 0.425;
export const GREEN: Placement = { at: POT, turn: [0, FACING, 0] };
const TO_WORLD = matrixOf(GREEN);

export const inWorld = (at: Triple): Triple => new Vector3(...at).applyMatrix4(TO_WORLD).toArray();

export const GROUND = -0.7;
export const DECK = { left: -5.5, right: 6.3, back: -2, front: 1.75 } as const;
export const MIDDLE = (DECK.left + DECK.right) / 2;

export const JUDGE: Triple = [-3.9, 0, -0.55];
export const TABLE: Triple = [-3.9, 0, 0.45];
export const TABLE_TOP = 0.72;

export const STANDS: Readonly<Record<Entrant, Triple>> = {
  keeper: [1.55, 0, 0.15],
  rival: [4.05, 0, -0.45],
  guest: [5.55, 0, -0.1],
};
/** The middle of the liquid in each of the others' pots. */
export const OTHER_POTS = { rival: [3.15, 1.08, 0.45], guest: [5.35, 0.68, 0.9] } as const;

/** Where each entrant's bottle stands on the judge's table. */
export const TASTING_PLACES: Readonly<Record<Entrant, Triple>> = {
  guest: [TABLE[0] - 0.72, TABLE_TOP, TABLE[2] + 0.1],
  rival: [TABLE[0], TABLE_TOP, TABLE[2] + 0.15],
  keeper: [TABLE[0] + 0.72, TABLE_TOP, TABLE[2] + 0.1],
};

export const PODIUM: Triple = [0, GROUND, 2.75];
/** From first place to third: how far to the right each block is, and how high. */
export const PODIUM_BLOCKS = [
  { across: 0, height: 1.05 },
  { across: -1.3, height: 0.75 },
  { across: 1.3, height: 0.5 },
] as const;

/** Benches behind the stage, one each side: the height and depth of each row, and the span of each side. */
export const ROWS = [
  { height: 0.25, z: -2.65 },
  { height: 0.85, z: -3.5 },
] as const;
export const WINGS = [
  { from: -7.4, to: -1.7 },
  { from: 2.2, to: 7.9 },
] as const;

/** Those nearest the middle are filled first. */
export const SEATS: readonly Triple[] = (
  [
    [-2.45, 0],
    [2.85, 0],
    [-3.2, 1],
    [3.7, 1],
    [-5.35, 0],
    [5, 0],
    [-4.7, 1],
    [5.9, 1],
    [-6.6, 0],
    [6.9, 0],
    [-6.2, 1],
    [7.4, 1],
  ] as const
).map(([x, row]) => [x, ROWS[row].height, ROWS[row].z]);

/** What each festival is known by stands here, behind the middle of the stage. */
export const LANDMARK: Triple = [0.2, GROUND, -5.2];
export const BEACON: Triple = [LANDMARK[0], 3.15, LANDMARK[2]];

export const SKY_LANTERNS = 14;
export const BOATS = 6;

/** In the order of the four weeks. */
export const THEMES = ['lanterns', 'regatta', 'harvest', 'eve'] as const;
export type ThemeName = (typeof THEMES)[number];
