/** Overnight, perishables outside the cold box age and spoil, and what the shelf has no room for is given away. */
import { despawn } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { isNewDay, shopOf } from '#systems/core/index.ts';
import { nightOnTheShelf } from './queries.ts';

export function ageShelf(world: World): void {
  if (!isNewDay(world)) return;
  const { Ingredient, Campaign } = world.components;
  const shop = shopOf(world);
  const { ageing, spoiling, overflowing } = nightOnTheShelf(world);

  for (const item of ageing) Ingredient.age[item]++;
  Campaign.spoiled[shop] = spoiling.map((item) => Ingredient.id[item]);
  Campaign.overflowed[shop] = overflowing.map((item) => Ingredient.id[item]);
  for (const item of [...spoiling, ...overflowing]) despawn(world, item);
}
