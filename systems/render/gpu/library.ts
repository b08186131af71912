/** Finds baked models by id, and keeps one geometry for each. */
import type { BufferGeometry } from 'three';
import type { BakedCatalogue } from '#render/bake/jobs.ts';
import type { Detail, Model, MovingModel } from '#render/kit/model.ts';
import type { Shelf } from '#render/models/catalogue.ts';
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

  constructor(
    private readonly catalogue: BakedCatalogue,
    private readonly lighting: Lighting,
  ) {}

  find(shelf: Shelf, id: string, detail: Detail = 'fine'): MovingModel {
    const models = this.catalogue[detail][shelf];
    return models[Object.hasOwn(models, id) ? id : STAND_INS[shelf]];
  }

  figure(model: Model, source: LightSource = 'openness' in model ? 'LAMPS' : 'BAKED'): Figure {
    const geometry = this.geometries.get(model) ?? geometryOf(model);
    this.geometries.set(model, geometry);
    return new Figure(model, geometry, this.lighting, source);
  }

  dispose(): void {
    for (const geometry of this.geometries.values()) geometry.dispose();
  }
}
