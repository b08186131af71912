/** Worlds for trying things, apart from any save: the practice cauldron, a puzzle and the talisman desk. */
import { type Content, rowOf } from '#components/core/content.ts';
import { SPOTS } from '#components/core/layout.ts';
import { CAMPAIGN_DAYS } from '#components/core/time.ts';
import { attach, only } from '#components/entities.ts';
import type { ThreeMarks } from '#components/orders/shapes.ts';
import { DEFAULT_STATS } from '#components/statuses/stats.ts';
import type { RowOf, World } from '#components/world.ts';
import { spawnCustomer } from './customers.ts';
import { spawnIngredient } from './ingredients.ts';
import { createBareShop } from './new-game.ts';
import { placeAt } from './places.ts';

interface Setting extends RowOf<'Sandbox'> {
  readonly day: number;
  readonly capacity: number;
  readonly hand: readonly string[];
}

function createSandbox(content: Content, { kind, day, capacity, hand }: Setting): World {
  const { world, shop } = createBareShop(content, kind);
  const { Sandbox, Calendar, Tuning, Book } = world.components;
  attach(world, shop, Sandbox, { kind });
  attach(world, shop, Calendar, { tick: 0, day, phase: 'open', progress: 1 });
  attach(world, shop, Tuning, { overrides: { cauldronCapacity: capacity, smokeRadius: 0 } });
  attach(world, only(world, Book), Book, { met: [...new Set(hand)], recipes: [] });
  for (const id of hand) spawnIngredient(world, shop, id);
  return world;
}

/** A potful of every ingredient that the keeper has met. */
export function createPractice(content: Content, met: readonly string[], day: number, capacity: number): World {
  const hand = met.filter((id) => content.ingredients.has(id)).flatMap((id) => Array<string>(capacity).fill(id));
  return createSandbox(content, { kind: 'practice', day, capacity, hand });
}

interface PuzzleTable extends Pick<Setting, 'hand' | 'capacity'> {
  readonly customer: string;
  readonly type: string;
  readonly wish: string;
  readonly marks: ThreeMarks;
}

/** One customer, who waits for ever. */
export function createPuzzleTable(content: Content, table: PuzzleTable): World {
  const { hand, capacity, type, wish, marks } = table;
  const [potency, second, third] = marks;
  const world = createSandbox(content, { kind: 'puzzle', day: CAMPAIGN_DAYS, capacity, hand });
  const { Cauldron, Customer, Order, Vitality } = world.components;
  Cauldron.type[only(world, Cauldron)] = type;

  const customer = spawnCustomer(world, rowOf(content.customers, table.customer));
  Customer.state[customer] = 'waiting';
  Customer.spot[customer] = 'counterLeft';
  Vitality.value[customer] = DEFAULT_STATS.maxVitality;
  placeAt(world, customer, SPOTS.counterLeft);
  const plain = { story: '', dueDay: CAMPAIGN_DAYS, accepted: true, recipe: [], advance: 0, fickle: false };
  attach(world, customer, Order, { ...plain, type, wishes: [wish], potency });
  attach(world, customer, world.components.Marks, { second, third });
  return world;
}

/** Only the tablet, with every level open. */
export function createTalismanSandbox(content: Content): World {
  return createSandbox(content, { kind: 'talisman', day: 1, capacity: 0, hand: [] });
}
