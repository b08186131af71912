/** Overnight, a hired forager fills a basket on the upper floors: first with what errands lack, then with what lies about. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnIngredient } from '#prefabs/ingredients.ts';
import { isNewDay, tuned, withDice } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { askedByErrands, ingredientsAtHand } from './errand-queries.ts';
import { isForaged } from './queries.ts';
import { drawIngredients } from './rules/loot.ts';
import { CELLAR } from './tuning.ts';

function lackedByErrands(world: World): string[] {
  const held = ingredientsAtHand(world).map((item) => world.components.Ingredient.id[item]);
  return without(askedByErrands(world), held).filter((id) => isForaged(world, id));
}

export function sendForager(world: World): void {
  if (!isNewDay(world)) return;
  const { Delivery } = world.components;
  for (const basket of each(world, Delivery)) {
    if (Delivery.kind[basket] !== 'forage' || Delivery.arrived[basket]) continue;
    const size = Delivery.size[basket];
    const sought = lackedByErrands(world).slice(0, Math.ceil(size / 2));
    const found = withDice(world, 'crates', (dice) =>
      drawIngredients(dice, world.content.loot, tuned(world, CELLAR.foragerDepth), size - sought.length),
    );
    for (const id of [...sought, ...found]) spawnIngredient(world, basket, id);
    Delivery.arrived[basket] = true;
  }
}
