/** Finds models by id, building each when first asked for, and keeps one geometry for each. */
import type { BufferGeometry } from 'three';
import { type BakedShelf, bakeModel, modelKey } from '#render/bake/shelves.ts';
import type { Detail, Model, MovingModel } from '#render/kit/model.ts';
import { CATALOGUE, type Shelf } from '#render/models/catalogue.ts';
import { Figure, geometryOf } from './figure.ts';
import type { Lighting } from './lighting.ts';
import type { LightSource } from './surface-material.ts';

/** Content may name something that nobody has modelled. */
const STAND_INS: Readonly<Record<Shelf, string>> = {
  ingredient: 'pouch',
  look: 'shroom',
  prop: 'crate',
  bottle: 'round',
};

export class Library {
  private readonly geometries = new Map<Model, BufferGeometry>();
  private readonly models;

  constructor(
    readyMade: BakedShelf,
    private readonly lighting: Lighting,
  ) {
    this.models = new Map(readyMade);
  }

  find(shelf: Shelf, id: string, detail: Detail = 'fine'): MovingModel {
    const known = Object.hasOwn(CATALOGUE[shelf], id) ? id : STAND_INS[shelf];
    const key = modelKey(shelf, known, detail);
    const model = this.models.get(key) ?? bakeModel(shelf, known, detail);
    this.models.set(key, model);
    return model;
  }

  figure(model: Model, source: LightSource): Figure {
    const geometry = this.geometries.get(model) ?? geometryOf(model);
    this.geometries.set(model, geometry);
    return new Figure(model, geometry, this.lighting, source);
  }

  dispose(): void {
    for (const geometry of this.geometries.values()) geometry.dispose();
  }
}
