/** Finds models by id, building each when first asked for. */
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { bakeCreases } from '#render/bake/light.ts';
import { type BakedShelf, bakeModel, modelKey } from '#render/bake/shelves.ts';
import { CharmModels } from '#render/charms/charm-models.ts';
import { type Design, designKey, designOf } from '#render/ingredients/generated/design.ts';
import { builderOf } from '#render/ingredients/generated/shapes.ts';
import { buildShape } from '#render/kit/kit.ts';
import type { Detail, Model, MovingModel } from '#render/kit/model.ts';
import { CATALOGUE, type Shelf } from '#render/models/catalogue.ts';
import { Figure } from './figure.ts';
import type { Lighting } from './lighting.ts';
import type { LightSource } from './surface-material.ts';

/** Content may name something that nobody has modelled. */
const STAND_INS: Readonly<Record<Shelf, string>> = {
  ingredient: 'pouch',
  look: 'shroom',
  prop: 'crate',
  bottle: 'round',
  tower: 'small',
};

export class Library {
  readonly charms = new CharmModels();
  private readonly models = new Map<string, MovingModel>();
  /** By ingredient id. */
  private designs = new Map<string, Design>();
  /** By `designKey`, so that a model outlasts a reload that leaves its cells alone. */
  private readonly generated = new Map<string, Map<Detail, MovingModel>>();

  constructor(private readonly lighting: Lighting) {}

  /** A model that is already in use stays. */
  stock(readyMade: BakedShelf): void {
    for (const [key, model] of readyMade) if (!this.models.has(key)) this.models.set(key, model);
  }

  find(shelf: Shelf, id: string, detail: Detail = 'fine'): MovingModel {
    const design = shelf === 'ingredient' && this.designs.get(id);
    if (design) return this.generate(design, detail);
    const known = Object.hasOwn(CATALOGUE[shelf], id) ? id : STAND_INS[shelf];
    const key = modelKey(shelf, known, detail);
    const model = this.models.get(key) ?? bakeModel(shelf, known, detail);
    this.models.set(key, model);
    return model;
  }

  /** Returns the generated models that no ingredient has any more. */
  useIngredients(ingredients: Iterable<IngredientDef>): Model[] {
    this.designs = new Map();
    for (const def of ingredients) {
      const design = designOf(def);
      if (design) this.designs.set(def.id, design);
    }
    const wanted = new Set([...this.designs.values()].map(designKey));
    const dropped: Model[] = [];
    for (const [key, models] of this.generated) {
      if (wanted.has(key)) continue;
      this.generated.delete(key);
      dropped.push(...models.values());
    }
    return dropped;
  }

  private generate(design: Design, detail: Detail): MovingModel {
    const models = this.generated.get(designKey(design)) ?? new Map<Detail, MovingModel>();
    const model = models.get(detail) ?? bakeCreases(buildShape(builderOf(design), detail));
    this.generated.set(designKey(design), models.set(detail, model));
    return model;
  }

  figure(model: Model, source: LightSource): Figure {
    return new Figure(model, this.lighting, source);
  }
}
