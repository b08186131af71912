/** The novice follows the one-move preview, restocks, and buys the cheapest upgrade. */
import type { Command } from '#components/data/commands.ts';
import type { OfferDef } from '#components/data/content.ts';
import { each, only, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { cauldronOf, ingredientsIn, rackOf, shelfOf } from '#queries/brewing.ts';
import { customersInShop, fittingPotion, visitsToCome, visitsUnderWay } from '#queries/customers.ts';
import { offerDef, offersOf, priceOf, shortfallOf } from '#queries/offers.ts';
import { refusalOf } from '#queries/refusals.ts';
import { dayOf, phaseOf, shopOf } from '#queries/shop.ts';
import { findStatus } from '#queries/status.ts';
import type { Bot } from './bot.ts';
import { greedyRecipe } from './greedy-recipe.ts';

/** It orders crates until it will wake to this many ingredients. */
const WELL_STOCKED = 18;
/** It offers tea when the customer that it is serving is glummer than this. */
const GLUM_MOOD = 55;

const firstLegal = (world: World, ...commands: Command[]) => commands.find((next) => !refusalOf(world, next)) ?? null;

function purchases(world: World, sellers: readonly Entity[], wanted: (def: OfferDef) => boolean): Command[] {
  return sellers
    .flatMap((seller) => offersOf(world, seller))
    .filter((offer) => wanted(offerDef(world, offer)))
    .map((offer) => ({ type: 'buy', offer: serialOf(world, offer) }));
}

function fromBuildings(world: World, grants: OfferDef['grants']): Command[] {
  return purchases(world, each(world, world.components.Building), (def) => def.grants === grants);
}

function morning(world: World): Command | null {
  if (!world.components.Shop.catPetted[shopOf(world)]) return { type: 'petCat' };
  return firstLegal(world, { type: 'unpack' }, ...fromBuildings(world, 'ingredient'), { type: 'openShop' });
}

function trade(world: World): Command | null {
  const { Customer } = world.components;
  const inState = (state: string) => customersInShop(world).find((customer) => Customer.state[customer] === state);
  const attended = inState('ordering') ?? inState('waiting');
  if (attended !== undefined) return attend(world, attended);

  const ready = inState('ready');
  if (ready !== undefined) return { type: 'greet', customer: serialOf(world, ready) };
  return visitsToCome(world) + visitsUnderWay(world).length === 0 ? { type: 'closeShop' } : null;
}

function attend(world: World, entity: Entity): Command | null {
  const { Customer, Order, Cauldron, Vitality } = world.components;
  const customer = serialOf(world, entity);
  const potion = fittingPotion(world, entity);
  if (potion !== undefined) {
    const wantsTea = Vitality.value[entity] < GLUM_MOOD && !hasHadTea(world, entity);
    const tea = wantsTea ? fromBuildings(world, 'round') : [];
    return firstLegal(world, ...tea, { type: 'serve', customer, potion: serialOf(world, potion) });
  }

  const recipe = greedyRecipe(world, entity);
  if (Customer.state[entity] === 'ordering') {
    return { type: recipe || Order.dueDay[entity] > dayOf(world) ? 'accept' : 'decline', customer };
  }
  if (!recipe) return { type: 'decline', customer };

  const made = Cauldron.moves[cauldronOf(world)];
  const isOnCourse = made.every((move, index) => JSON.stringify(move) === JSON.stringify(recipe[index]));
  if (!isOnCourse) return { type: 'undo' };
  const makeRoom = rackOf(world).map((old): Command => ({ type: 'pourAway', potion: serialOf(world, old) }));
  return firstLegal(world, recipe[made.length] ?? { type: 'brew' }, ...makeRoom, { type: 'decline', customer });
}

function hasHadTea(world: World, customer: Entity): boolean {
  const rounds = [...world.content.offers.values()].filter((def) => def.grants === 'round');
  return rounds.some((def) => findStatus(world, customer, def.item) !== undefined);
}

function evening(world: World): Command | null {
  const supplier = only(world, world.components.Supplier);
  const ordered = each(world, world.components.Delivery).flatMap((crate) => ingredientsIn(world, crate));
  const isShort = shelfOf(world).length + ordered.length < WELL_STOCKED;
  const crates = purchases(world, [supplier], (def) => isShort && def.grants === 'crate');
  return firstLegal(world, ...crates, ...towardCheapestUpgrade(world, supplier), { type: 'sleep' });
}

/** The upgrade itself, or, once its coins are there, the materials that it lacks. */
function towardCheapestUpgrade(world: World, supplier: Entity): Command[] {
  const coinsFor = (offer: Entity) => priceOf(world, offer).find((price) => price.resource === 'coins')?.amount ?? 0;
  const [cheapest] = offersOf(world, supplier)
    .filter((offer) => offerDef(world, offer).grants === 'building')
    .sort((first, second) => coinsFor(first) - coinsFor(second));
  if (cheapest === undefined) return [];

  const lacking: string[] = shortfallOf(world, cheapest, shopOf(world)).map((missing) => missing.resource);
  if (lacking.includes('coins')) return [];
  const materials = purchases(world, [supplier], (def) => def.grants === 'resource' && lacking.includes(def.item));
  return [{ type: 'buy', offer: serialOf(world, cheapest) }, ...materials];
}

export const novice: Bot = (world) => ({ morning, open: trade, evening })[phaseOf(world)](world);
