/** The first morning of a market week. It has saved components only: `rebuildDerived` adds the rest. */
import { type Content, rowOf } from '#components/core/content.ts';
import { attach } from '#components/entities.ts';
import type { WeekChoice } from '#components/market/rows.ts';
import type { World } from '#components/world.ts';
import { spawnDelivery } from '#prefabs/ingredients.ts';
import { createShop } from '#prefabs/new-game.ts';
import { startWithCharms } from '#systems/charms/index.ts';

/** What a pack has taken out of the sheets is left out of the kit. */
export function createMarketWeek(content: Content, { seed, kit: id, step }: WeekChoice): World {
  const kit = rowOf(content.kits, id);
  const { world, shop } = createShop(content, seed, kit.coins);
  const { Market, Tuning } = world.components;
  const layers = [...[...content.steps.values()].slice(0, step), kit];
  attach(world, shop, Tuning, {
    overrides: Object.fromEntries(layers.flatMap(({ tuning }) => Object.entries(tuning))),
  });
  attach(world, shop, Market, { kit: id, step, rank: 1, state: 'open', best: null });
  spawnDelivery(
    world,
    kit.ingredients.filter((card) => content.ingredients.has(card)),
    'crate',
  );
  const charms = kit.charms.filter((charm) => content.charms.has(charm));
  startWithCharms(
    world,
    charms.map((charm) => ({ id: charm, strength: 1 })),
  );
  return world;
}
