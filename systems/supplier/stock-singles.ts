/** Each evening the supplier also sells a few single ingredients. They are gone by morning. */
import { childrenOf, despawn, only } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnOffer } from '#prefabs/trade.ts';
import { dayOf, isNewDay, phaseOf, tuned, withDice } from '#systems/core/index.ts';
import { shuffled } from '#systems/core/rules/index.ts';
import { priceOfIngredient, suppliersRange } from '#systems/ingredients/index.ts';
import { isFromSheet } from '#systems/trade/index.ts';
import { DELIVERIES } from './tuning.ts';

export function stockSingles(world: World): void {
  if (phaseOf(world) !== 'evening') return;
  const { Supplier, Offer } = world.components;
  const supplier = only(world, Supplier);
  const singles = childrenOf(world, supplier, Offer).filter(
    (offer) => Offer.grants[offer] === 'ingredient' && !isFromSheet(world, offer),
  );
  if (isNewDay(world)) {
    for (const single of singles) despawn(world, single);
    return;
  }
  const wanted = tuned(world, DELIVERIES.singlesOnSale);
  if (singles.length > 0 || wanted === 0) return;

  // Drawn evenly, not by weight, so that this is where rare things turn up.
  const range = withDice(world, 'singles', (dice) => shuffled(dice, suppliersRange(world, dayOf(world))));
  for (const def of range.slice(0, wanted)) {
    const costs = [{ resource: 'coins', amount: priceOfIngredient(world, def) } as const];
    spawnOffer(world, supplier, {
      id: `single:${def.id}`,
      grants: 'ingredient',
      item: def.id,
      amount: 1,
      limit: 'daily',
      costs,
    });
  }
}
