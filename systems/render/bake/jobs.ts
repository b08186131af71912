/** The workers' jobs: at start-up the room, then what may come to stand in it, and later the close-ups. */
import { Vector3 } from 'three';
import { tabletop } from '#render/desk/tabletop.ts';
import { mantelpiece } from '#render/hearth/mantelpiece.ts';
import { type Builder, Kit } from '#render/kit/kit.ts';
import type { BakedModel, Flame, Halo, Lamp, Shape } from '#render/kit/model.ts';
import { mapValues } from '#render/kit/records.ts';
import { CATALOGUE } from '#render/models/catalogue.ts';
import { EYE, type Furnishing, FURNISHING_SITES } from '#render/places.ts';
import { buildRoom, type PieceName } from '#render/shop/room/room.ts';
import { facing } from './cull.ts';
import { bakeInPlace } from './light.ts';
import { type BakedShelf, bakeShelf } from './shelves.ts';
import { Voxels } from './voxels.ts';

const VOXELS_A_METRE = 16;
const CLOSE_UP_VOXELS_A_METRE = 28;
/** Of the time that the room takes. */
const SHARE_OF_MODELLING = 0.4;

export interface BakedRoom {
  readonly shell: BakedModel;
  readonly pieces: Readonly<Record<PieceName, BakedModel>>;
  readonly lamps: readonly Lamp[];
  readonly halos: readonly Halo[];
  readonly flames: readonly Flame[];
}

export interface BakedExtras {
  readonly furnishings: Readonly<Record<Furnishing, BakedModel>>;
  /** Customers are too slow to model as they walk in. */
  readonly cast: BakedShelf;
}

export interface BakedCloseUp {
  readonly model: BakedModel;
  readonly halos: readonly Halo[];
}

const visibleSide = (shape: Shape) => facing(shape, new Vector3(...EYE));

function bakeFurnishings(): BakedExtras['furnishings'] {
  // Only its shadows are wanted here.
  const room = buildRoom('coarse');
  const shapes = mapValues(FURNISHING_SITES, (site, id) => new Kit().piece(site, CATALOGUE.prop[id]));
  const voxels = new Voxels([room.shell, ...Object.values(room.pieces), ...Object.values(shapes)], VOXELS_A_METRE);
  return mapValues(shapes, (shape) => bakeInPlace(visibleSide(shape), voxels, room.lamps));
}

function bakeCloseUp(build: Builder): BakedCloseUp {
  const kit = new Kit();
  const shape = kit.piece({}, build);
  return { model: bakeInPlace(shape, new Voxels([shape], CLOSE_UP_VOXELS_A_METRE), kit.lamps), halos: kit.halos };
}

export const JOBS = {
  room(onProgress?: (share: number) => void): BakedRoom {
    const room = buildRoom();
    onProgress?.(SHARE_OF_MODELLING);
    const onLit = (share: number) => onProgress?.(SHARE_OF_MODELLING + share * (1 - SHARE_OF_MODELLING));
    const voxels = new Voxels([room.shell, ...Object.values(room.pieces)], VOXELS_A_METRE);
    return {
      ...room,
      shell: bakeInPlace(visibleSide(room.shell), voxels, room.lamps, { onLit }),
      pieces: mapValues(room.pieces, (piece) => bakeInPlace(piece, voxels, room.lamps)),
    };
  },

  extras: (): BakedExtras => ({ furnishings: bakeFurnishings(), cast: bakeShelf('look') }),

  tabletop: () => bakeCloseUp(tabletop),
  mantelpiece: () => bakeCloseUp(mantelpiece),
};

export type JobName = keyof typeof JOBS;
