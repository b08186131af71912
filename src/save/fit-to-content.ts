/** Fits a world that was saved with other sheets to today's. What no longer exists is refunded and explained. */
import { rowOf } from '#components/core/content.ts';
import { childrenOf, despawn, each, find, has, read, setOwner } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { firstPotionType } from '#prefabs/brewing.ts';
import { fitBuildings, fitCauldrons } from '#src/buildings/sheets/fit.ts';
import { fitCellar } from '#src/cellar/sheets/fit.ts';
import { fitCharms } from '#src/charms/sheets/fit.ts';
import { fitHearth } from '#src/hearth/sheets/fit.ts';
import { grantStatusesOfBuildings } from '#systems/buildings/index.ts';
import { newsOf, setNews, shopOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { isKnownOrder } from '#systems/validation/index.ts';
import { readable, refundIngredient } from './losses.ts';

/** Returns a note for the player about each loss. */
export function fitToContent(world: World): string[] {
  const notes = [fitCharms, fitCauldrons, fitIngredients, fitBuildings, fitCustomers, fitHearth, fitPotions].flatMap(
    (fit) => fit(world),
  );
  fitStatuses(world);
  fitNews(world);
  grantStatusesOfBuildings(world);
  return [...notes, ...fitCellar(world)];
}

function fitPotions(world: World): string[] {
  const { Potion } = world.components;
  return each(world, Potion)
    .filter((potion) => !world.content.potions.has(Potion.type[potion]))
    .map((potion) => {
      const lost = Potion.type[potion];
      Potion.type[potion] = firstPotionType(world);
      const { name } = rowOf(world.content.potions, Potion.type[potion]);
      return t('lost.potionType', { lost: readable(lost), name });
    });
}

function fitIngredients(world: World): string[] {
  const { Ingredient } = world.components;
  const lost = new Map<string, number>();
  for (const item of each(world, Ingredient)) {
    const id = Ingredient.id[item];
    if (world.content.ingredients.has(id)) continue;
    lost.set(id, (lost.get(id) ?? 0) + 1);
    despawn(world, item);
  }
  return [...lost].map(([id, count]) => refundIngredient(world, id, count));
}

function fitCustomers(world: World): string[] {
  const { Customer, Order, Potion, Offer, Regular } = world.components;
  const { customers, ingredients } = world.content;
  for (const regular of each(world, Regular)) {
    if (!customers.has(Regular.id[regular])) despawn(world, regular);
  }

  const notes: string[] = [];
  for (const customer of each(world, Customer)) {
    const id = Customer.id[customer];
    const hasOrder = has(world, customer, Order);
    if (hasOrder) Order.recipe[customer] = Order.recipe[customer].filter((item) => ingredients.has(item));
    if (customers.has(id) && (!hasOrder || isKnownOrder(read(Order, customer), world.content))) continue;

    for (const unpaid of childrenOf(world, customer, Potion)) {
      for (const sale of childrenOf(world, unpaid, Offer)) despawn(world, sale);
      setOwner(world, unpaid, shopOf(world));
    }
    const name = customers.get(id)?.name ?? readable(id);
    if (hasOrder) notes.push(t('lost.order', { name }));
    despawn(world, customer);
  }
  return notes;
}

function fitStatuses(world: World): void {
  const { Status, Zone } = world.components;
  const { statuses } = world.content;
  for (const zone of each(world, Zone)) {
    if (!statuses.has(Zone.status[zone])) despawn(world, zone);
  }
  // An aura is older than what it keeps, so in serial order it has gone first.
  for (const status of each(world, Status)) {
    const aura = Status.keptBy[status];
    const isOrphan = aura !== null && find(world, aura) === undefined;
    if (isOrphan || !statuses.has(Status.id[status])) despawn(world, status);
  }
}

function fitNews(world: World): void {
  const { stories, errands } = world.content;
  const sheetOf = { story: stories, errand: errands };
  setNews(
    world,
    newsOf(world).filter((item) => item.kind === 'homecoming' || sheetOf[item.kind].has(item.id)),
  );
}
