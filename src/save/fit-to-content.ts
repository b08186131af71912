/** Fits a world that was saved with other sheets to today's. What no longer exists is refunded and explained. */
import { changeBalance } from '#actions/stock.ts';
import { rowOf, SUPPLIER } from '#components/data/content.ts';
import { attach, childrenOf, despawn, detach, each, find, has, only, read, setOwner } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { firstPotionType } from '#prefabs/brewing.ts';
import { equipBuilding, offersSoldBy, spawnBuilding, spawnOffer } from '#prefabs/economy.ts';
import { pouredHere, recipeIn } from '#queries/brewing.ts';
import { shopOf, tuned } from '#queries/shop.ts';
import { isKnownOrder } from '#queries/soundness/check-against-sheets.ts';
import { isStillKnown } from '#rules/recipe.ts';
import { t } from '#rules/text.ts';
import { priceText } from '#rules/price-text.ts';
import { fitCellar } from './fit-cellar.ts';
import { fitCharms } from './fit-desk.ts';
import { fitHearth } from './fit-hearth.ts';

/** Returns a note for the player about each loss. */
export function fitToContent(world: World): string[] {
  const notes = [fitCharms, fitCauldrons, fitIngredients, fitBuildings, fitCustomers, fitHearth, fitPotions].flatMap(
    (fit) => fit(world),
  );
  fitStatuses(world);
  return [...notes, ...fitCellar(world)];
}

const readable = (id: string) => id.replaceAll('-', ' ');

function emptyCauldron(world: World, cauldron: Entity): void {
  const { Cauldron, Ingredient } = world.components;
  for (const item of childrenOf(world, cauldron, Ingredient)) setOwner(world, item, shopOf(world));
  attach(world, cauldron, Cauldron, {
    ...read(Cauldron, cauldron),
    type: firstPotionType(world),
    moves: [],
    undone: [],
  });
}

function fitCauldrons(world: World): string[] {
  const { content } = world;
  return each(world, world.components.Cauldron).flatMap((cauldron) => {
    const recipe = recipeIn(world, cauldron);
    if (isStillKnown(recipe, content) && pouredHere(world, recipe).log.length === recipe.moves.length) return [];
    emptyCauldron(world, cauldron);
    if (recipe.moves.length === 0) return [];
    return [t('lost.recipe')];
  });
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
  return [...lost].map(([id, count]) => {
    const refund = count * tuned(world, 'uncommonPrice');
    changeBalance(world, shopOf(world), 'coins', refund);
    return t('lost.ingredient', { lost: readable(id), refund, count });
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
    notes.push(t('lost.upgrade', { lost: readable(id), isRefunded: price.length > 0, refund: priceText(price) }));
    demolish(world, building);
  }

  const standing = new Set(each(world, Building).map((building) => Building.id[building]));
  for (const def of world.content.buildings.values()) {
    if (def.starts && !standing.has(def.id)) spawnBuilding(world, def);
  }
  restock(world, only(world, Supplier), SUPPLIER);
  return notes;
}

function demolish(world: World, building: Entity): void {
  const { Cauldron, InUse } = world.components;
  for (const cauldron of childrenOf(world, building, Cauldron)) emptyCauldron(world, cauldron);
  despawn(world, building);
  if (each(world, InUse).length === 0) attach(world, only(world, Cauldron), InUse, {});
}

/** Replaces a seller's offers with today's, keeping what was sold out or bought for good. */
function restock(world: World, seller: Entity, sellerId: string): void {
  const { Offer, Shop } = world.components;
  const isKeptSingle = (offer: Entity) =>
    Offer.id[offer].includes(':') && world.content.ingredients.has(Offer.item[offer]);
  const old = childrenOf(world, seller, Offer).filter((offer) => !isKeptSingle(offer));
  const soldOut = new Set(old.filter((offer) => Offer.soldOut[offer]).map((offer) => Offer.id[offer]));
  for (const offer of old) despawn(world, offer);

  for (const def of offersSoldBy(world, sellerId)) {
    if (def.limit === 'once' && Shop.boughtOnce[shopOf(world)].includes(def.id)) continue;
    Offer.soldOut[spawnOffer(world, seller, def)] = soldOut.has(def.id);
  }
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
    const keeper = Status.keptBy[status];
    const isOrphan = keeper !== null && find(world, keeper) === undefined;
    if (isOrphan || !statuses.has(Status.id[status])) despawn(world, status);
  }
}
