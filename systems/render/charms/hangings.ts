/** Keeps the one model of all that hangs, and makes it again when that changes. */
import { bakeCreases } from '#render/bake/light.ts';
import { buildShape } from '#render/kit/kit.ts';
import type { Detail, MovingModel } from '#render/kit/model.ts';
import type { FigurePool } from '#render/gpu/figure-pool.ts';
import type { Library } from '#render/gpu/library.ts';
import { TWINE } from '#render/models/palette.ts';
import type { SeenCharm } from '#render/shop/scene-state.ts';
import { assembled, dulled, hanging, MIDDLE, outlined } from './assemble.ts';
import { hookRail } from './hooks.ts';

/** It runs down behind the charm, so that one of any shape hangs from it. */
const cord = () =>
  bakeCreases(
    buildShape((kit) =>
      kit.cylinder(0.028, 0.028, MIDDLE * 0.8, TWINE, {
        at: [0, -MIDDLE * 0.38, -0.04],
        turn: [0.2, 0, 0],
        sides: 5,
        glow: 0.3,
      }),
    ),
  );

export class Hangings {
  private readonly rails = new Map<number, MovingModel>();
  private cord: MovingModel | undefined;
  private latest: { readonly recipe: readonly unknown[]; readonly model: MovingModel } | null = null;

  constructor(
    private readonly library: Library,
    private readonly figurePool: FigurePool,
  ) {}

  /** Its joints are in the order of `charms`. Until their models have loaded it is only the rail. */
  modelOf(hooks: number, charms: readonly SeenCharm[], detail: Detail): MovingModel {
    const models = charms.map(({ id }) => this.library.charms.find(id, detail));
    const recipe = [hooks, ...models, ...charms.map(({ isMuted }) => isMuted)];
    const { latest } = this;
    if (latest?.recipe.length === recipe.length && recipe.every((part, index) => part === latest.recipe[index]))
      return latest.model;

    if (latest) this.figurePool.retire(latest.model);
    const string = (this.cord ??= cord());
    const groups = models.map((model, index) =>
      model ? [string, ...outlined(hanging(charms[index].isMuted ? dulled(model) : model))] : [],
    );
    this.latest = { recipe, model: assembled([hooks > 0 ? [this.railOf(hooks)] : [], ...groups]) };
    return this.latest.model;
  }

  private railOf(hooks: number): MovingModel {
    const rail = this.rails.get(hooks) ?? bakeCreases(buildShape((kit) => hookRail(kit, hooks)));
    this.rails.set(hooks, rail);
    return rail;
  }
}
