/** Models and shades the catalogue's entries, one at a time or by the shelf. */
import { type Builder, buildShape } from '#render/kit/kit.ts';
import { type Detail, DETAILS, type MovingModel } from '#render/kit/model.ts';
import { CATALOGUE, type Shelf } from '#render/models/catalogue.ts';
import { bakeCreases } from './light.ts';

/** By `modelKey`. */
export type BakedShelf = ReadonlyMap<string, MovingModel>;

export const modelKey = (shelf: Shelf, id: string, detail: Detail): string => `${shelf} ${id} ${detail}`;

export function bakeModel(shelf: Shelf, id: string, detail: Detail): MovingModel {
  const builders: Record<string, Builder> = CATALOGUE[shelf];
  return bakeCreases(buildShape(builders[id], detail));
}

export function bakeShelf(shelf: Shelf): BakedShelf {
  const models = new Map<string, MovingModel>();
  for (const id of Object.keys(CATALOGUE[shelf])) {
    for (const detail of Object.keys(DETAILS) as Detail[])
      models.set(modelKey(shelf, id, detail), bakeModel(shelf, id, detail));
  }
  return models;
}
