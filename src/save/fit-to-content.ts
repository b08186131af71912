/** Fits a world that was saved with other sheets to today's. What no longer exists is refunded and explained. */
import { changeBalance } from '#actions/stock.ts';
import { SUPPLIER } from '#components/data/content.ts';
import { attach, childrenOf, despawn, detach, each, find, has, only, setOwner } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { equipBuilding, offersSoldBy, spawnBuilding, spawnOffer } from '#prefabs/economy.ts';
import { cauldronOf } from '#queries/brewing.ts';
import { shopOf, tuned } from '#queries/shop.ts';
import { pourRecipe } from '#rules/recipe.ts';

/** Returns a note for the player about each loss. */
export function fitToContent(world: World): string[] {
  const notes = [...fitCauldron(world), ...fitIngredients(world), ...fitBuildings(world), ...fitCustomers(world)];
  fitStatuses(world);
  return notes;
}

const readable = (id: string) => `“${id.replaceAll('-', ' ')}”`;

function fitCauldron(world: World): string[] {
  const { Cauldron, Ingredient } = world.components;
  const cauldron = cauldronOf(world);
  const moves = Cauldron.moves[cauldron];
  const isKnown = moves.every((move) => move.type !== 'add' || world.content.ingredients.has(move.ingredient));
  if (isKnown && pourRecipe(moves, world.content).log.length === moves.length) return [];

  for (const item of childrenOf(world, cauldron, Ingredient)) setOwner(world, item, shopOf(world));
  attach(world, cauldron, Cauldron, { moves: [], undone: [] });
  return ['The recipe in the cauldron no longer works, so its ingredients are back on the shelf.'];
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
  return [...lost].map(([id, count]) => {
    const refund = count * tuned(world, 'ingredientRefund');
    changeBalance(world, shopOf(world), 'coins', refund);
    return `The ingredient ${readable(id)} no longer exists. You got ${refund} coins for your ${count}.`;
  });
}

function fitBuildings(world: World): string[] {
  const { Building, Supplier, Zone } = world.components;
  const notes: string[] = [];
  for (const building of each(world, Building)) {
    const id = Building.id[building];
    const def = world.content.buildings.get(id);
    if (def) {
      detach(world, building, Zone);
      equipBuilding(world, building, def);
      restock(world, building, id);
      continue;
    }
    const price = Building.price[building];
    for (const { resource, amount } of price) changeBalance(world, shopOf(world), resource, amount);
    const refund = price.map(({ resource, amount }) => `${amount} ${resource}`).join(' and ');
    notes.push(`The upgrade ${readable(id)} no longer exists.${refund && ` You got back ${refund}.`}`);
    despawn(world, building);
  }

  const standing = new Set(each(world, Building).map((building) => Building.id[building]));
  for (const def of world.content.buildings.values()) {
    if (def.starts && !standing.has(def.id)) spawnBuilding(world, def);
  }
  restock(world, only(world, Supplier), SUPPLIER);
  return notes;
}

/** Replaces a seller's offers with today's, keeping what was sold out or bought for good. */
function restock(world: World, seller: Entity, sellerId: string): void {
  const { Offer, Shop } = world.components;
  const old = childrenOf(world, seller, Offer);
  const soldOut = new Set(old.filter((offer) => Offer.soldOut[offer]).map((offer) => Offer.id[offer]));
  for (const offer of old) despawn(world, offer);

  for (const def of offersSoldBy(world, sellerId)) {
    if (def.limit === 'once' && Shop.boughtOnce[shopOf(world)].includes(def.id)) continue;
    Offer.soldOut[spawnOffer(world, seller, def)] = soldOut.has(def.id);
  }
}

function fitCustomers(world: World): string[] {
  const { Customer, Order, Potion, Offer } = world.components;
  const { customers, wishes } = world.content;
  const notes: string[] = [];
  for (const customer of each(world, Customer)) {
    const id = Customer.id[customer];
    const hasOrder = has(world, customer, Order);
    if (customers.has(id) && (!hasOrder || wishes.has(Order.wish[customer]))) continue;

    for (const unpaid of childrenOf(world, customer, Potion)) {
      for (const sale of childrenOf(world, unpaid, Offer)) despawn(world, sale);
      setOwner(world, unpaid, shopOf(world));
    }
    const name = customers.get(id)?.name ?? readable(id);
    if (hasOrder) notes.push(`The order of ${name} no longer exists, and is cancelled at no cost.`);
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
    const keeper = Status.keptBy[status];
    const isOrphan = keeper !== null && find(world, keeper) === undefined;
    if (isOrphan || !statuses.has(Status.id[status])) despawn(world, status);
  }
}
