/** Keeps the week's strongest potion for its summary. */
import { each, read } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf } from '#systems/core/index.ts';

export function noteBestPotion(world: World): void {
  const { Market, Potion, JustBottled } = world.components;
  for (const shop of each(world, Market)) {
    for (const bottle of each(world, Potion, JustBottled)) {
      const { counts, type, moves } = read(Potion, bottle);
      if (counts.potency > (Market.best[shop]?.potency ?? 0))
        Market.best[shop] = { potency: counts.potency, day: dayOf(world), recipe: { type, moves } };
    }
  }
}
