/** The customers' state machine: what each does, unprompted, once they have stopped walking. */
import { OUTSIDE, type Spot, SPOT_NAMES, type SpotName, SPOTS } from '#components/core/layout.ts';
import { toTicks } from '#components/core/time.ts';
import type { CustomerState } from '#components/customers.ts';
import { childrenOf, despawn, detach, has, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { isNewDay, phaseOf, type Tunable, tuned } from '#systems/core/index.ts';
import { hasAcceptedOrder } from '#systems/orders/index.ts';
import { removeStatus, statusesOn } from '#systems/statuses/index.ts';
import { endVisit, endWithoutSale } from './end-visit.ts';
import { customersInShop } from './queries.ts';
import { CUSTOMERS } from './tuning.ts';
import { setState, walkTo } from './visits.ts';

/** What all customers see of the floor. It is worked out once, and again only after one of them has moved on. */
interface ShopFloor {
  /** The first free spot for each use. */
  readonly free: Readonly<Partial<Record<Spot['use'], SpotName>>>;
  readonly isAnyoneBrowsing: boolean;
}

type Behaviour = (world: World, customer: Entity, floor: ShopFloor) => void;

/** `ready` and `ordering` have none: there, only the keeper's word moves a customer on. */
const BEHAVIOURS: Partial<Record<CustomerState, Behaviour>> = {
  entering(world, customer, { free }) {
    const counter = hasAcceptedOrder(world, customer) ? free.counter : undefined;
    if (counter) goTo(world, customer, counter, 'queueing');
    else goTo(world, customer, free.browse ?? free.wait ?? free.counter, 'browsing');
  },

  browsing(world, customer, { free }) {
    if (!hasStood(world, customer, CUSTOMERS.browseSeconds)) return;
    if (isAtCounter(world, customer)) setState(world, customer, 'queueing');
    else goTo(world, customer, free.counter, 'queueing');
  },

  queueing(world, customer) {
    setState(world, customer, hasAcceptedOrder(world, customer) ? 'waiting' : 'ready');
    world.events.push({ type: 'customerReady', customer: serialOf(world, customer) });
  },

  waiting(world, customer, { free, isAnyoneBrowsing }) {
    const isInTheWay = isAnyoneBrowsing && !free.counter && isAtCounter(world, customer);
    if (isInTheWay) goTo(world, customer, free.wait ?? free.browse, 'waiting');
  },

  complaining(world, customer) {
    const isRefunded = childrenOf(world, customer, world.components.Offer).length === 0;
    if (isRefunded) endVisit(world, customer, 'settled');
  },

  reacting(world, customer) {
    if (!hasStood(world, customer, CUSTOMERS.reactSeconds)) return;
    world.components.Customer.spot[customer] = null;
    walkTo(world, customer, OUTSIDE);
    setState(world, customer, 'leaving');
  },

  leaving: goOutside,
};

export function advanceCustomers(world: World): void {
  const { Customer, Route, Bill } = world.components;
  const isNight = isNewDay(world);
  const isClosed = phaseOf(world) !== 'open' || isNight;
  let floor: ShopFloor | null = null;
  for (const customer of customersInShop(world)) {
    const [stateBefore, spotBefore] = [Customer.state[customer], Customer.spot[customer]];
    if (stateBefore === 'collecting') {
      if (has(world, customer, Bill)) continue;
      endVisit(world, customer, 'served');
    }
    if (isClosed && Customer.outcome[customer] === 'none') endWithoutSale(world, customer);

    if (isNight) {
      goOutside(world, customer);
    } else if (!has(world, customer, Route)) {
      Customer.ticksInState[customer]++;
      floor ??= surveyFloor(world);
      BEHAVIOURS[Customer.state[customer]]?.(world, customer, floor);
    }
    if (Customer.state[customer] !== stateBefore || Customer.spot[customer] !== spotBefore) floor = null;
  }
}

function surveyFloor(world: World): ShopFloor {
  const { state, spot } = world.components.Customer;
  const present = customersInShop(world);
  const taken = new Set(present.map((customer) => spot[customer]));
  const free: Partial<Record<Spot['use'], SpotName>> = {};
  for (const name of SPOT_NAMES) if (!taken.has(name)) free[SPOTS[name].use] ??= name;
  return { free, isAnyoneBrowsing: present.some((customer) => state[customer] === 'browsing') };
}

function hasStood(world: World, customer: Entity, seconds: Tunable): boolean {
  return world.components.Customer.ticksInState[customer] >= toTicks(tuned(world, seconds));
}

function isAtCounter(world: World, customer: Entity): boolean {
  const spot = world.components.Customer.spot[customer];
  return spot !== null && SPOTS[spot].use === 'counter';
}

/** With no spot to go to they stay as they are, and try again in the next tick. */
function goTo(world: World, customer: Entity, spot: SpotName | undefined, state: CustomerState): void {
  if (!spot) return;
  world.components.Customer.spot[customer] = spot;
  walkTo(world, customer, SPOTS[spot]);
  setState(world, customer, state);
}

function goOutside(world: World, customer: Entity): void {
  const { Customer, Position, Route } = world.components;
  if (Customer.outcome[customer] !== 'returning') {
    despawn(world, customer);
    return;
  }
  for (const status of statusesOn(world, customer)) removeStatus(world, customer, status);
  detach(world, customer, Position);
  detach(world, customer, Route);
  Customer.spot[customer] = null;
  setState(world, customer, 'away');
}
