/** What a customer asks for when greeted. Every order but one beyond the shelf comes with a recipe that makes it. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import { rowOf } from '#components/core/content.ts';
import { isFestivalDay } from '#components/core/time.ts';
import { FLAVORS } from '#components/effects/language.ts';
import { attach } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { StoryDef, WishDef } from '#components/orders/rows.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { firstPotionType } from '#prefabs/brewing.ts';
import { bareCapacityOf, barePotOf, unlockedTypes, withinReach } from '#systems/brewing/index.ts';
import { dayOf, hasOpened, shopOf, tuned, withDice } from '#systems/core/index.ts';
import { between, type Dice, happens, pickByWeight, shuffled, without } from '#systems/core/rules/index.ts';
import { suppliersRange } from '#systems/ingredients/index.ts';
import { customerDef } from '#systems/regulars/index.ts';
import { outcomeFor, outcomesOf, STORY } from '#systems/story/index.ts';
import { freshWishes, isFirstOrder, mostWishes, usualPotency } from './demand-queries.ts';
import { highestAsk } from './mark-queries.ts';
import { reservedFrom } from './reservation-queries.ts';
import {
  type OrderSketch,
  potencyBeyondShelf,
  type Proof,
  proveEveryWay,
  proveFromSupplier,
  proveOrder,
} from './rules/order-draw.ts';
import { conditionOfAll, drawWishes } from './rules/wish-draw.ts';
import { ORDERS } from './tuning.ts';

interface OrderTerms {
  readonly story?: StoryDef;
  /** For a story. */
  readonly dueDay?: number;
  readonly harder?: boolean;
  /** For the evening's board: due tomorrow, and made from what the supplier has. */
  readonly isPosted?: boolean;
}

type OrderRow = RowOf<'Order'>;

/** One customer making up their mind. */
interface Visit {
  readonly world: World;
  readonly dice: Dice;
  readonly customer: Entity;
  readonly harder: boolean;
  readonly today: number;
  readonly laterDay: number;
  readonly type: PotionTypeDef;
  /** The potency that they have in mind. */
  readonly aim: number;
}

/** These two bound the work of one greeting. */
const WISH_DRAWS = 4;
const BEYOND_DRAWS = 12;
/** After this many draws, hard wishes are tried too. */
const SIMPLE_BEYOND_DRAWS = 4;
const DAYS_A_TYPE_IS_NEW = 3;
const WEIGHT_OF_NEW_TYPE = 2;

export function placeOrder(world: World, customer: Entity, terms: OrderTerms = {}): void {
  const order = withDice(world, 'orders', (dice) => {
    const visit = startVisit(world, dice, customer, terms);
    const story = terms.story && storyOrder(visit, terms.story, terms.dueDay ?? visit.laterDay);
    return story ?? (terms.isPosted ? postedOrder(visit) : walkInOrder(visit));
  });
  const { Order, Campaign } = world.components;
  const shop = shopOf(world);
  attach(world, customer, Order, order);
  Campaign.recentWishes[shop] = [...order.wishes, ...Campaign.recentWishes[shop]].slice(
    0,
    tuned(world, ORDERS.wishesRested),
  );
}

function startVisit(world: World, dice: Dice, customer: Entity, { harder = false, isPosted }: OrderTerms): Visit {
  const today = dayOf(world);
  const types = unlockedTypes(world).map((type) => ({
    type,
    weight: today - type.day < DAYS_A_TYPE_IS_NEW ? WEIGHT_OF_NEW_TYPE : 1,
  }));
  const type = pickByWeight(dice, types)?.type ?? rowOf(world.content.potions, firstPotionType(world));
  const wait = isPosted ? 1 : between(dice, 1, Math.max(1, Math.floor(tuned(world, ORDERS.longestWait))));
  // A festival's day is for the contest alone.
  const laterDay = today + wait + Number(!isPosted && isFestivalDay(today + wait));
  const spread = Math.floor(tuned(world, ORDERS.potencySpread));
  const rise = between(dice, -spread, spread) + (harder ? tuned(world, ORDERS.harderOrderRise) : 0);
  return { world, dice, customer, harder, today, laterDay, type, aim: raised(usualPotency(world), rise) };
}

const raised = (potency: number, percent: number) => Math.round(potency * (1 + percent / FULL_PERCENT));

function postedOrder(visit: Visit): OrderRow {
  const hard = happens(visit.dice, tuned(visit.world, ORDERS.hardOrderChance)) ? laterOrder(visit, true) : null;
  return hard ?? laterOrder(visit, false) ?? lastResort(visit);
}

function walkInOrder(visit: Visit): OrderRow {
  const { world, dice, today } = visit;
  const first = isFirstOrder(world) ? plainOrder({ ...visit, aim: tuned(world, ORDERS.firstDayPotency) }) : null;
  if (first) return first;
  const beyond = today > 1 && happens(dice, tuned(world, ORDERS.beyondShelfChance)) ? beyondShelfOrder(visit) : null;
  if (beyond) return beyond;
  const hard = happens(dice, tuned(world, ORDERS.hardOrderChance)) ? laterOrder(visit, true) : null;
  return hard ?? todaysOrder(visit) ?? laterOrder(visit, false) ?? lastResort(visit);
}

function todaysOrder(visit: Visit): OrderRow | null {
  const shelf = freeShelf(visit.world);
  for (const wishes of wishDraws(visit, false)) {
    const proof = proveOrder(sketchOf(visit, wishes), shelf);
    if (proof) return rowFor(visit, wishes, proof, visit.today);
  }
  return plainOrder(visit);
}

function plainOrder(visit: Visit): OrderRow | null {
  const { world, today } = visit;
  const wishes = [...world.content.wishes.values()].filter((wish) => !wish.condition && !wish.hard).slice(0, 1);
  const proof = proveOrder(sketchOf(visit, wishes), freeShelf(world));
  return proof && rowFor(visit, wishes, proof, today);
}

function laterOrder(visit: Visit, hard: boolean): OrderRow | null {
  const { world, dice, today, laterDay } = visit;
  const aim = hard ? raised(visit.aim, tuned(world, ORDERS.laterOrderRise)) : visit.aim;
  for (const wishes of wishDraws(visit, hard)) {
    const proof = proveFromSupplier(dice, sketchOf({ ...visit, aim }, wishes), suppliersRange(world, today));
    if (proof && wishes.length > 0) return rowFor(visit, wishes, proof, laterDay);
  }
  return null;
}

/** What the shelf lacks for it is an ingredient, and never a huge number. */
function beyondShelfOrder(visit: Visit): OrderRow | null {
  const { world, dice, today } = visit;
  const shelf = withinReach(world);
  const range = suppliersRange(world, today);
  const simple = freshWishes(world, false);
  const all = [...simple, ...freshWishes(world, true)];
  const missing = FLAVORS.filter((flavor) => !shelf.some(({ produces }) => produces.includes(flavor)));
  const flavors = shuffled(dice, missing);
  for (let draw = 0; draw < BEYOND_DRAWS; draw++) {
    const wishes = drawWishes(dice, {
      leading: draw < SIMPLE_BEYOND_DRAWS ? simple : all,
      extras: simple,
      count: mostWishes(world),
      flavor: flavors.at(draw) ?? null,
    });
    const potency = potencyBeyondShelf(dice, sketchOf(visit, wishes), {
      shelf,
      range,
      ceiling: highestAsk(world, wishes),
    });
    if (potency !== null) return rowFor(visit, wishes, { potency, recipe: [] }, today);
  }
  return null;
}

function storyOrder(walkIn: Visit, story: StoryDef, dueDay: number): OrderRow | null {
  const { world, dice, today } = walkIn;
  const visit = { ...walkIn, type: rowOf(world.content.potions, story.type) };
  if (!hasOpened(world, 'potionTypes', visit.type.day)) return null;

  const sketch = sketchOf({ ...visit, aim: raised(visit.aim, tuned(world, ORDERS.laterOrderRise)) }, [story]);
  const ways = outcomesOf(world.content, story.id);
  const fromShelf = dueDay <= today ? proveEveryWay(sketch, ways, (way) => proveOrder(way, freeShelf(world))) : null;
  if (fromShelf) return { ...rowFor(visit, [], fromShelf, dueDay), story: story.id };

  const proof = proveEveryWay(sketch, ways, (way) => proveFromSupplier(dice, way, suppliersRange(world, today)));
  // What the supplier must send cannot be due before the next delivery.
  return proof && { ...rowFor(visit, [], proof, Math.max(dueDay, today + 1)), story: story.id };
}

/** Only sheets or tuning with which nothing can be brewed come to this. */
function lastResort(visit: Visit): OrderRow {
  return rowFor(visit, [], { potency: 0, recipe: [] }, visit.laterDay);
}

/** The later draws have one wish fewer, and so a better chance. */
function* wishDraws({ world, dice, customer, harder }: Visit, hard: boolean): Iterable<WishDef[]> {
  const most = mostWishes(world);
  let count = harder ? most : 1;
  while (count < most && happens(dice, tuned(world, ORDERS.extraWishChance))) count++;
  const favourite = happens(dice, tuned(world, ORDERS.favouriteChance)) ? customerDef(world, customer).favourite : null;
  const pools = { leading: freshWishes(world, hard), extras: freshWishes(world, false) };
  const usual = hard
    ? undefined
    : world.content.wishes.get(outcomeFor(world, customerDef(world, customer).id)?.wish ?? '');
  if (usual && happens(dice, tuned(world, STORY.outcomeWishChance))) yield [usual];
  for (let draw = 0; draw < WISH_DRAWS; draw++) {
    yield drawWishes(dice, { ...pools, count: count - Math.floor(draw / 2), flavor: draw === 0 ? favourite : null });
  }
}

function freeShelf(world: World): IngredientDef[] {
  const reserved = reservedFrom(world).flatMap((id) => world.content.ingredients.get(id) ?? []);
  return without(withinReach(world), reserved);
}

function sketchOf({ world, type, aim }: Visit, asked: readonly (WishDef | StoryDef)[]): OrderSketch {
  return {
    start: barePotOf(world, type.id),
    condition: conditionOfAll(asked),
    capacity: bareCapacityOf(world),
    aim: Math.min(aim, highestAsk(world, asked)),
    mostShare: tuned(world, ORDERS.mostOrderShare),
    budget: tuned(world, ORDERS.orderSearchBudget),
  };
}

function rowFor({ type }: Visit, wishes: readonly WishDef[], { potency, recipe }: Proof, dueDay: number): OrderRow {
  return {
    type: type.id,
    wishes: wishes.map(({ id }) => id),
    story: '',
    potency,
    dueDay,
    accepted: false,
    recipe: recipe.map(({ id }) => id),
    advance: 0,
    fickle: false,
  };
}
