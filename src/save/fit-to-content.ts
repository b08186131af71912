/** Fits a world that was saved with other sheets to today's. What no longer exists is kept or paid for, and explained. */
import { childrenOf, despawn, each, find, has, read, setOwner } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { fitBuildings, fitCauldrons } from '#src/buildings/sheets/fit.ts';
import { fitCellar } from '#src/cellar/sheets/fit.ts';
import { fitDrafts } from '#src/charms/sheets/fit.ts';
import { fitContest } from '#src/festivals/sheets/fit.ts';
import { fitHearth } from '#src/hearth/sheets/fit.ts';
import { grantStatusesOfBuildings } from '#systems/buildings/index.ts';
import { newsOf, setNews, shopOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { isKnownOrder } from '#systems/validation/index.ts';
import { bringBack, explainKeptRecords, setCharmsAside, setPotionsAside, setRegularsAside } from './set-aside.ts';
import { readable, refundIngredient, type Worth } from './worth.ts';

/** Returns a note for the player about each loss. */
export function fitToContent(world: World, worth: Worth): string[] {
  // First, since the twist bears on what a cauldron holds.
  fitContest(world);
  fitDrafts(world);
  const notes = [
    ...bringBack(world),
    ...setCharmsAside(world),
    ...fitCauldrons(world),
    ...fitIngredients(world, worth),
    ...fitBuildings(world),
    ...fitCustomers(world),
    ...setRegularsAside(world),
    ...fitHearth(world, worth),
    ...setPotionsAside(world),
    ...fitStatuses(world),
  ];
  fitNews(world);
  grantStatusesOfBuildings(world);
  return [...notes, ...fitCellar(world, worth), ...explainKeptRecords(world)];
}

function fitIngredients(world: World, worth: Worth): string[] {
  const { Ingredient } = world.components;
  const lost = new Map<string, number>();
  for (const item of each(world, Ingredient)) {
    const id = Ingredient.id[item];
    if (world.content.ingredients.has(id)) continue;
    lost.set(id, (lost.get(id) ?? 0) + 1);
    despawn(world, item);
  }
  return [...lost].map(([id, count]) => refundIngredient(world, worth, id, count));
}

function fitCustomers(world: World): string[] {
  const { Customer, Order, Potion, Offer } = world.components;
  const { customers, ingredients } = world.content;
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

function fitStatuses(world: World): string[] {
  const { Status, Zone } = world.components;
  const { statuses } = world.content;
  const lost = new Set(
    each(world, Status)
      .map((status) => Status.id[status])
      .filter((id) => !statuses.has(id)),
  );
  for (const zone of each(world, Zone)) {
    if (!statuses.has(Zone.status[zone])) despawn(world, zone);
  }
  // An aura is older than what it keeps, so in serial order it has gone first.
  for (const status of each(world, Status)) {
    const aura = Status.keptBy[status];
    const isOrphan = aura !== null && find(world, aura) === undefined;
    if (isOrphan || !statuses.has(Status.id[status])) despawn(world, status);
  }
  return [...lost].map((id) => t('lost.status', { lost: readable(id) }));
}

function fitNews(world: World): void {
  const { stories, errands, ranks } = world.content;
  const sheetOf = { story: stories, errand: errands, rank: ranks };
  setNews(
    world,
    newsOf(world).filter((item) => item.kind === 'homecoming' || sheetOf[item.kind].has(item.id)),
  );
}
