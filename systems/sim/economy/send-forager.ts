/** Overnight, a hired forager fills a basket in the cellar: first with what errands lack, then with what lies about. */
import { withDice } from '#actions/dice.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnIngredient } from '#prefabs/brewing.ts';
import { haulBonusOf, heldFor, openErrands } from '#queries/cellar.ts';
import { isNewDay } from '#queries/shop.ts';
import { drawIngredients } from '#rules/cellar/loot.ts';

function lackedByErrands(world: World): string[] {
  return openErrands(world).flatMap((errand) => {
    const lacking = Math.max(0, errand.count - heldFor(world, errand).length);
    return Array<string>(lacking).fill(errand.ingredient);
  });
}

export function sendForager(world: World): void {
  if (!isNewDay(world)) return;
  const { Delivery } = world.components;
  for (const basket of each(world, Delivery)) {
    if (Delivery.kind[basket] !== 'forage' || Delivery.arrived[basket]) continue;
    const size = Delivery.size[basket] + haulBonusOf(world);
    const sought = lackedByErrands(world).slice(0, Math.ceil(size / 2));
    const found = withDice(world, 'crates', (dice) =>
      drawIngredients(dice, world.content.loot, Infinity, size - sought.length),
    );
    for (const id of [...sought, ...found]) spawnIngredient(world, basket, id);
    Delivery.arrived[basket] = true;
  }
}
