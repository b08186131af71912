/** The two halves of the start-up work: modelling and baking the room, and everything that moves about in it. */
import { Vector3 } from 'three';
import { type Builder, buildShape } from '#render/kit/kit.ts';
import type { BakedModel, Detail, Flame, Halo, Lamp, MovingModel } from '#render/kit/model.ts';
import { CATALOGUE, type Shelf } from '#render/models/catalogue.ts';
import { buildRoom, type PieceName } from '#render/models/room/room.ts';
import { EYE } from '#render/places.ts';
import { facing } from './cull.ts';
import { bakeCreases, bakeInPlace } from './light.ts';
import { Voxels } from './voxels.ts';

export interface BakedRoom {
  readonly shell: BakedModel;
  readonly pieces: Readonly<Record<PieceName, BakedModel>>;
  readonly lamps: readonly Lamp[];
  readonly halos: readonly Halo[];
  readonly flames: readonly Flame[];
}

type Shelves = Readonly<Record<Shelf, Readonly<Record<string, MovingModel>>>>;
export type BakedCatalogue = Readonly<Record<Detail, Shelves>>;

function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  convert: (value: From) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, convert(value)]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

function bakeShelves(detail: Detail): Shelves {
  const builders: Record<Shelf, Record<string, Builder>> = CATALOGUE;
  return mapValues(builders, (shelf) => mapValues(shelf, (build) => bakeCreases(buildShape(build, detail))));
}

export const JOBS = {
  room(): BakedRoom {
    const room = buildRoom();
    const voxels = new Voxels([room.shell, ...Object.values(room.pieces)], 16);
    return {
      ...room,
      shell: bakeInPlace(facing(room.shell, new Vector3(...EYE)), voxels, room.lamps),
      pieces: mapValues(room.pieces, (piece) => bakeInPlace(piece, voxels, room.lamps)),
    };
  },

  catalogue: (): BakedCatalogue => ({ fine: bakeShelves('fine'), coarse: bakeShelves('coarse') }),
};

export type JobName = keyof typeof JOBS;
