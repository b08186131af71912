/** Finds the model of a charm. The first days have no charms, so their builders load when one is first asked for. */
import type { Content } from '#components/core/content.ts';
import { bakeCreases } from '#render/bake/light.ts';
import { type Builder, buildShape } from '#render/kit/kit.ts';
import type { Detail, MovingModel } from '#render/kit/model.ts';
import { type Medallion, medallionBuilder, medallionOf, PLAIN_MEDALLION } from './medallion.ts';

export class CharmModels {
  /** Called once the builders have come, or have failed to. */
  onLoaded?: () => void;
  private builders: ReadonlyMap<string, Builder> | null = null;
  private loading: Promise<void> | undefined;
  private medallions = new Map<string, Medallion>();
  private readonly models = new Map<string, MovingModel>();

  useContent({ charms, builds }: Pick<Content, 'charms' | 'builds'>): void {
    this.medallions = new Map(
      [...charms.values()].map((def) => [
        def.id,
        medallionOf(def, def.place === 'cauldron' ? builds.get(def.build)?.colour : undefined),
      ]),
    );
  }

  /** If the builders cannot be fetched, every charm is a medallion. */
  load(): Promise<void> {
    this.loading ??= import('./models/shelf.ts')
      .then(({ CHARMS }) => Object.entries(CHARMS))
      .catch(() => [])
      .then((builders) => {
        this.builders = new Map(builders);
        this.onLoaded?.();
      });
    return this.loading;
  }

  /** About a metre across, around its origin. null until the builders have loaded. */
  find(id: string, detail: Detail): MovingModel | null {
    if (!this.builders) {
      void this.load();
      return null;
    }
    const own = this.builders.get(id);
    const medallion = this.medallions.get(id) ?? PLAIN_MEDALLION;
    const key = `${own ? id : JSON.stringify(medallion)} ${detail}`;
    const model = this.models.get(key) ?? bakeCreases(buildShape(own ?? medallionBuilder(medallion), detail));
    this.models.set(key, model);
    return model;
  }
}
