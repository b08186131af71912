/** Reads about orders, and the potions that fit them. */
import { rowOf } from '#components/core/content.ts';
import type { Condition } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';
import { each, has, read, serialOf } from '#components/entities.ts';
import { FESTIVALS_IN_CAMPAIGN } from '#components/festivals/shapes.ts';
import type { StoryDef, WishDef } from '#components/orders/rows.ts';
import type { Check } from '#components/orders/shapes.ts';
import type { OutcomeDef, SceneDef } from '#components/story/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { rackOf } from '#systems/brewing/index.ts';
import { dayOf, phaseOf } from '#systems/core/index.ts';
import { partsOf } from '#systems/effects/rules/index.ts';
import { outcomesOf, piecesOf } from '#systems/story/index.ts';
import { checklist } from './rules/checklist.ts';
import { atLeastIngredients, conditionOfAll } from './rules/wish-draw.ts';

export function wishesOf(world: World, customer: Entity): WishDef[] {
  return world.components.Order.wishes[customer].map((id) => rowOf(world.content.wishes, id));
}

export function storyOf(world: World, customer: Entity): StoryDef | undefined {
  return world.content.stories.get(world.components.Order.story[customer]);
}

/** Its wishes, and its story if it has one. */
export function askedBy(world: World, customer: Entity): (WishDef | StoryDef)[] {
  const story = storyOf(world, customer);
  return [...wishesOf(world, customer), ...(story ? [story] : [])];
}

/** The outcomes between which the potion for this order decides. */
export function waysOf(world: World, customer: Entity): OutcomeDef[] {
  const story = storyOf(world, customer);
  return story?.kind === 'quest' ? outcomesOf(world.content, story.id) : [];
}

/** What a festival's own row asks on stage. The finale's is the teacher's recipe, and takes every piece of it. */
export function lastRoundOf({ part, condition }: StoryDef, scenes: Iterable<SceneDef>): Condition | null {
  const parts = [...partsOf(condition), ...(part === FESTIVALS_IN_CAMPAIGN ? piecesOf(scenes) : [])];
  const distinct = new Map(parts.map((line) => [JSON.stringify(line), { condition: line }]));
  return conditionOfAll([...distinct.values()]);
}

/** All that an order asks for besides its type and potency. */
export function conditionOf(world: World, customer: Entity): Condition | null {
  const { Round } = world.components;
  if (!has(world, customer, Round)) return conditionOfAll(askedBy(world, customer));
  const story = storyOf(world, customer);
  const brief = world.content.briefs.get(Round.brief[customer]) ?? {
    condition: story ? lastRoundOf(story, world.content.scenes.values()) : null,
  };
  return conditionOfAll([brief, { condition: atLeastIngredients(Round.leastIngredients[customer]) }]);
}

export function hasAcceptedOrder(world: World, customer: Entity): boolean {
  const { Order } = world.components;
  return has(world, customer, Order) && Order.accepted[customer];
}

/** Whoever had not come in by closing time comes the next day. */
export function daysUntilDue(world: World, customer: Entity): number {
  const soonest = phaseOf(world) === 'evening' ? 1 : 0;
  return Math.max(soonest, world.components.Order.dueDay[customer] - dayOf(world));
}

/** A potion or a mix. Left without a type, it is taken to be of the right one. */
type Sample = Taste & { readonly type?: string };

export function checkOrder(world: World, customer: Entity, sample: Sample): Check[] {
  const { Order } = world.components;
  const checks = checklist(sample, Order.potency[customer], conditionOf(world, customer));
  if (sample.type === undefined || sample.type === Order.type[customer]) return checks;
  return [{ wording: [rowOf(world.content.potions, Order.type[customer]).name], met: false, actual: null }, ...checks];
}

export function fitsOrder(world: World, customer: Entity, sample: Sample): boolean {
  return checkOrder(world, customer, sample).every((check) => check.met);
}

/** The weakest that fits, which leaves the stronger ones for harder orders. For a choice, the keeper means the latest. */
function aptestOf(world: World, customer: Entity, potions: readonly Entity[]): Entity | undefined {
  const { Potion } = world.components;
  const fitting = potions.filter((potion) => fitsOrder(world, customer, read(Potion, potion)));
  if (waysOf(world, customer).length > 1) return fitting.at(-1);
  return fitting.sort((first, second) => Potion.counts[first].potency - Potion.counts[second].potency)[0];
}

/**
 * Accepted and posted orders that are still open, the earliest due first, each with the bottle that stands ready for it alone.
 * What was brewed while today's customer stood unanswered is theirs, before any order for a later day.
 */
export function promisedPotions(world: World): Map<Entity, Entity | undefined> {
  const { Customer, Order, Posted } = world.components;
  const isUnanswered = (customer: Entity) =>
    Customer.state[customer] === 'ordering' && Order.dueDay[customer] <= dayOf(world);
  const isOpen = (customer: Entity) =>
    has(world, customer, Posted) || (Order.accepted[customer] && Customer.state[customer] !== 'collecting');
  // A promise comes before whoever stands at the counter, and they before a note on the board.
  const claimOf = (customer: Entity) => Number(Order.accepted[customer]) - Number(has(world, customer, Posted));
  const ordering = each(world, Customer, Order);
  const inTurn = [...ordering.filter(isOpen), ...ordering.filter(isUnanswered)].sort(
    (first, second) => Order.dueDay[first] - Order.dueDay[second] || claimOf(second) - claimOf(first),
  );

  const promised = new Map<Entity, Entity | undefined>();
  let unclaimed = rackOf(world);
  for (const customer of inTurn) {
    const isFor = (potion: Entity) => isOpen(customer) || serialOf(world, potion) > serialOf(world, customer);
    const potion = aptestOf(world, customer, unclaimed.filter(isFor));
    unclaimed = unclaimed.filter((other) => other !== potion);
    if (potion !== undefined || isOpen(customer)) promised.set(customer, potion);
  }
  return promised;
}

/** A potion on the rack that fits the order, and that no other order is counting on. */
export function fittingPotion(world: World, customer: Entity): Entity | undefined {
  const promised = promisedPotions(world);
  if (promised.has(customer)) return promised.get(customer);
  const claimed = new Set(promised.values());
  return aptestOf(
    world,
    customer,
    rackOf(world).filter((potion) => !claimed.has(potion)),
  );
}
