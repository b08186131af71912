/** What is said, and given back, when a row that a save names is gone from the sheets. */
import type { World } from '#components/world.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { PRICES } from '#systems/ingredients/index.ts';
import { changeBalance } from '#systems/trade/index.ts';

/** Its name went with its row, so the id has to do. */
export const readable = (id: string): string => id.replaceAll('-', ' ');

/** Returns the note for the player. */
export function refundIngredient(world: World, id: string, count: number): string {
  const refund = count * tuned(world, PRICES.uncommonPrice);
  changeBalance(world, shopOf(world), 'coins', refund);
  return t('lost.ingredient', { lost: readable(id), refund, count });
}
