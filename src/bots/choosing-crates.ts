/** How the expert chooses among the crates: by what each would do for the board, or for tomorrow's contest. */
import { has } from '#components/entities.ts';
import { MOST_STARS, type Problem } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { capacityOf, potCharms } from '#systems/brewing/index.ts';
import type { Command } from '#systems/commands.ts';
import { dayOf } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { walkInsOn } from '#systems/customers/index.ts';
import { comingFestival, demandsOf } from '#systems/festivals/index.ts';
import { ordersToBrew, problemOf } from '#systems/orders/index.ts';
import { glanceAt, UNPAID, underCharms } from '#systems/orders/rules/index.ts';
import { morningStock } from '#systems/shelf/index.ts';
import { buying, firstLegal, fromSupplier } from './shopping.ts';

const GLANCE_BUDGET = 1000;
/** It stocks up for each order to take this share of a full cauldron, and has a choice of cards with the rest. */
const CARDS_PER_PLACE = 1.1;
/** A crate that it does not need for its size must bring it this much of one order's third mark. */
const LEAST_GAIN = 0.15;

/** Tomorrow's, each with the potency that it hopes for. */
function problemsAhead(world: World): { problem: Problem; hope: number }[] {
  const tomorrow = dayOf(world) + 1;
  const orders = ordersToBrew(world)
    .filter((customer) => world.components.Order.dueDay[customer] <= tomorrow)
    .map((customer) => problemOf(world, customer))
    .map((problem) => ({ problem, hope: problem.pay.marks[MOST_STARS - 1] }));
  const festival = comingFestival(world);
  const rounds = (festival?.day === tomorrow ? demandsOf(world, festival) : []).map(({ rival, ...demand }) => ({
    problem: underCharms({ ...demand, hand: [], potency: 1, pay: UNPAID }, potCharms(world), world.content),
    hope: rival * 2,
  }));
  return [...orders, ...rounds];
}

type Glance = ReturnType<typeof glanceAt>;

/** A bot is asked again after each purchase of the evening, and would search the same hands anew. */
const glances = new WeakMap<World, Map<string, Glance>>();
const GLANCES_KEPT = 200;

function recall(world: World, problem: Problem): Glance {
  const known = glances.get(world) ?? new Map<string, Glance>();
  glances.set(world, known);
  const key = JSON.stringify({ ...problem, pay: null });
  if (known.size >= GLANCES_KEPT) known.clear();
  const glance = known.get(key) ?? glanceAt(problem, world.content, GLANCE_BUDGET);
  known.set(key, glance);
  return glance;
}

/** How many of its hopes this hand would fulfil, one order after another. */
function prospectsOf(world: World, hand: readonly string[]): number {
  let left = hand;
  return problemsAhead(world).reduce((sum, { problem, hope }) => {
    const { cards, potency } = recall(world, { ...problem, hand: left });
    left = without(left, cards);
    return sum + Math.min(1, potency / hope);
  }, 0);
}

/** The affordable crate that helps most, while it is short of cards or the help is worth having. */
export function choosingCrate(world: World): Command[] {
  const { Packed } = world.components;
  const crates = fromSupplier(world, 'crate').filter((offer) => firstLegal(world, ...buying(world, [offer])));
  if (crates.length === 0) return [];
  const hand = morningStock(world);
  const gainFrom = (crate: Entity) =>
    prospectsOf(world, [...hand, ...(has(world, crate, Packed) ? Packed.ingredients[crate] : [])]);
  const [best] = crates
    .map((crate) => ({ crate, prospects: gainFrom(crate) }))
    .sort((a, b) => b.prospects - a.prospects);
  const orders = problemsAhead(world).length + walkInsOn(world, dayOf(world) + 1);
  const isShort = hand.length < orders * capacityOf(world) * CARDS_PER_PLACE;
  return isShort || best.prospects - prospectsOf(world, hand) >= LEAST_GAIN ? buying(world, [best.crate]) : [];
}
