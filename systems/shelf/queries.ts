/** What the coming night will do to the shelf. */
import { rowOf } from '#components/core/content.ts';
import { childrenOf, each } from '#components/entities.ts';
import { type IngredientDef, isFromCellarOnly } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { askedByErrands } from '#systems/cellar/index.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { priceOfIngredient, stockOf } from '#systems/ingredients/index.ts';
import { statOf } from '#systems/statuses/index.ts';
import { SHELF } from './tuning.ts';

interface NightOnTheShelf {
  /** Perishables outside the cold box that last the night. */
  readonly ageing: readonly Entity[];
  readonly spoiling: readonly Entity[];
  /** What there is no room for. It goes to the neighbour. */
  readonly overflowing: readonly Entity[];
}

export function shelfSpaceOf(world: World): number {
  return Math.floor(tuned(world, SHELF.shelfSpace) + statOf(world, shopOf(world), 'shelfSpace'));
}

const ingredientDef = (world: World, item: Entity) =>
  rowOf(world.content.ingredients, world.components.Ingredient.id[item]);

/** A rare find takes no room on the shelf, and so is never given away. */
export const isRareFind = (world: World, def: IngredientDef): boolean =>
  def.rarity === 'rare' || isFromCellarOnly(world.content, def);

/** How many more nights it lasts outside the cold box; null for ever. */
export function nightsLeft(world: World, item: Entity): number | null {
  const { Ingredient } = world.components;
  const { keeps } = ingredientDef(world, item);
  return keeps === null ? null : Math.max(0, keeps - Ingredient.age[item]);
}

export function nightOnTheShelf(world: World): NightOnTheShelf {
  const shelf = childrenOf(world, shopOf(world), world.components.Ingredient);
  const nights = (item: Entity) => nightsLeft(world, item) ?? Number.POSITIVE_INFINITY;
  const mostUrgentFirst = shelf.filter((item) => Number.isFinite(nights(item))).sort((a, b) => nights(a) - nights(b));
  const warm = mostUrgentFirst.slice(Math.floor(statOf(world, shopOf(world), 'coldSpace')));

  const spoiling = warm.filter((item) => nights(item) === 0);
  const sound = shelf.filter((item) => !spoiling.includes(item) && !isRareFind(world, ingredientDef(world, item)));
  const overflowing = leastMissed(world, sound).slice(0, Math.max(0, sound.length - shelfSpaceOf(world)));
  return { ageing: warm.filter((item) => nights(item) > 0), spoiling, overflowing };
}

/** Spare copies first, then the commonest; what open orders and errands need is never given away. */
function leastMissed(world: World, items: readonly Entity[]): Entity[] {
  const { Ingredient, Order } = world.components;
  const ordered = each(world, Order).flatMap((customer) => Order.recipe[customer]);
  const needed = [...ordered, ...askedByErrands(world)];
  const seen = new Map<string, number>();
  const ranked = items.toReversed().map((item) => {
    const id = Ingredient.id[item];
    const copy = (seen.get(id) ?? 0) + 1;
    seen.set(id, copy);
    const spare = copy - needed.filter((other) => other === id).length;
    return { item, spare, price: priceOfIngredient(world, ingredientDef(world, item)) };
  });
  return ranked
    .filter(({ spare }) => spare > 0)
    .sort((a, b) => b.spare - a.spare || a.price - b.price)
    .map(({ item }) => item);
}

/** The ids of all that the keeper will have after the night, with the crates that are on order. */
export function morningStock(world: World): string[] {
  const { spoiling, overflowing } = nightOnTheShelf(world);
  const lost = [...spoiling, ...overflowing].map((item) => world.components.Ingredient.id[item]);
  return without(
    stockOf(world).map(({ id }) => id),
    lost,
  );
}
