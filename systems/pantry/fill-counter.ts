/** Chooses the counter each morning and once the crates are unpacked, and at all times keeps on it what has to be there. */
import { attach, childrenOf, each } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { bareCapacityOf } from '#systems/brewing/index.ts';
import { ingredientsOf } from '#systems/brewing/rules/index.ts';
import { dayOf, isOnStage, shopOf, tuned } from '#systems/core/index.ts';
import { arrivedCrates, bookOf, stockOf } from '#systems/ingredients/index.ts';
import {
  counterOf,
  counterPlacesOf,
  counterWith,
  inPots,
  isCounterLocked,
  kindsAskedFor,
  kindsNeeded,
  kindsOf,
  unpackedStock,
} from './queries.ts';
import { reworkOrders, reworkPromises } from './rework-orders.ts';
import { rankKinds } from './rules/rank-kinds.ts';
import { PANTRY } from './tuning.ts';

type Counter = RowOf<'Counter'>;

/** So many of the kinds met last count as new. */
const NOVELTIES = 3;

export function fillCounter(world: World): void {
  const isAfresh = isDueAfresh(world);
  if (!isAfresh && isInOrder(world, ownedIds(world))) return;
  const counter = isAfresh ? chosenAfresh(world) : counterOf(world);
  if (!isAfresh) reworkPromises(world, counter.kinds);
  const kinds = fitted(world, counter);
  const isForced = !isAfresh && kindsNeeded(world).some((id) => !counter.kinds.includes(id));
  const displaced = counter.kinds.filter((id) => !kinds.includes(id) && ownedIds(world).includes(id));
  if (isForced && displaced.length > 0) world.events.push({ type: 'cardsDisplaced', ingredients: displaced });
  attach(world, shopOf(world), world.components.Counter, { ...counter, kinds });
}

/** They take the places of the least wanted, unless the player has set the counter by hand today. */
export function setOutFirst(world: World, kinds: readonly string[]): void {
  const counter = counterOf(world);
  if (!counter.isByHand)
    attach(world, shopOf(world), world.components.Counter, { ...counter, kinds: counterWith(world, kinds) });
}

function ownedIds(world: World): string[] {
  const { Cauldron, Ingredient } = world.components;
  const holders = [shopOf(world), ...each(world, Cauldron)];
  return holders.flatMap((holder) => childrenOf(world, holder, Ingredient)).map((item) => Ingredient.id[item]);
}

function hasCustomers(world: World): boolean {
  const { Customer, Position } = world.components;
  return each(world, Customer, Position).some((customer) => Customer.state[customer] !== 'entering');
}

/** A quick look that spares nearly every tick the work of `fitted`. When it is true, that would change nothing. */
function isInOrder(world: World, owned: readonly string[]): boolean {
  const { Cauldron, Order } = world.components;
  const { kinds, isByHand } = counterOf(world);
  const places = counterPlacesOf(world);
  const isIn = (id: string) => kinds.includes(id);
  const isServed = (customer: Entity) =>
    !Order.accepted[customer] || Order.dueDay[customer] > dayOf(world) || Order.recipe[customer].every(isIn);
  return (
    kinds.length <= places &&
    (kinds.length === places || owned.every(isIn) || (isByHand && new Set(owned).size > places)) &&
    (isCounterLocked(world) || kinds.every((id) => owned.includes(id))) &&
    each(world, Cauldron).every((cauldron) => ingredientsOf(Cauldron.moves[cauldron]).every(isIn)) &&
    each(world, Order).every(isServed)
  );
}

/** Unpacking does not count once a customer is past the door, when the hand would change under the pointer. */
function isDueAfresh(world: World): boolean {
  const { chosenOn, awaitsCrates, isByHand } = counterOf(world);
  if (chosenOn !== dayOf(world)) return true;
  const hasUnpacked = awaitsCrates && arrivedCrates(world).length === 0;
  return hasUnpacked && !isByHand && !isCounterLocked(world) && !hasCustomers(world);
}

function chosenAfresh(world: World): Counter {
  const stock = unpackedStock(world);
  // With the crates, or a pick that ran out yesterday and has been bought again would be forgotten.
  const owned = kindsOf(stockOf(world));
  const before = counterOf(world);
  const picked = before.picked.filter((id) => owned.includes(id));
  const putAway = before.putAway.filter((id) => owned.includes(id));
  const places = counterPlacesOf(world);
  const novel = world.components.Book.met[bookOf(world)].slice(-NOVELTIES);
  const preferences = { first: picked, last: putAway, familiar: before.kinds, novel };
  const trial = { places, capacity: bareCapacityOf(world), budget: tuned(world, PANTRY.counterSearchBudget) };

  // No search is worth making before the crates are unpacked, when all this is done again.
  const awaitsCrates = arrivedCrates(world).length > 0;
  const ranked = rankKinds(stock, preferences, awaitsCrates ? undefined : trial);
  if (ranked.length > places && !awaitsCrates && !isOnStage(world)) reworkOrders(world, ranked);

  const asked = kindsAskedFor(world).filter((id) => !putAway.includes(id));
  const wanted = [...kindsNeeded(world), ...picked, ...asked, ...ranked].filter((id) => ranked.includes(id));
  const kinds = [...new Set(wanted)].slice(0, places);
  return { kinds, picked, putAway, chosenOn: dayOf(world), awaitsCrates, isByHand: false };
}

/** The same kinds as far as can be, with those that must join them, and those for which there is room. */
function fitted(world: World, { kinds, putAway, isByHand }: Counter): string[] {
  const owned = kindsOf(unpackedStock(world));
  const needed = kindsNeeded(world);
  const potted = kindsOf(inPots(world));
  const places = counterPlacesOf(world);
  const inStock = kinds.filter((id) => owned.includes(id));
  const runOut = isCounterLocked(world) ? kinds.filter((id) => !owned.includes(id)) : [];
  // A place that the player has cleared is theirs to fill.
  const newcomers = isByHand && owned.length > places ? [] : owned.toSorted(byPutAway(putAway));

  const byPriority = [...new Set([...needed, ...potted, ...inStock, ...runOut, ...newcomers])];
  const kept = byPriority.slice(0, Math.max(places, needed.length));
  return [...new Set([...kinds, ...kept])].filter((id) => kept.includes(id));
}

const byPutAway = (putAway: readonly string[]) => (first: string, second: string) =>
  Number(putAway.includes(first)) - Number(putAway.includes(second));
