/** The customers' state machine: what each does, unprompted, once they have stopped walking. */
import { removeStatus } from '#actions/status.ts';
import { setState, walkTo } from '#actions/visits.ts';
import type { CustomerState } from '#components/customers.ts';
import { OUTSIDE, SPOTS, type SpotName } from '#components/data/layout.ts';
import { toTicks } from '#components/data/time.ts';
import type { TuningKey } from '#components/data/tuning.ts';
import { childrenOf, despawn, detach, has, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { customersInShop, freeSpot, hasAcceptedOrder } from '#queries/customers.ts';
import { isNewDay, phaseOf, tuned } from '#queries/shop.ts';
import { statusesOn } from '#queries/status.ts';
import { endVisit, endWithoutSale } from './end-visit.ts';

type Behaviour = (world: World, customer: Entity) => void;

/** `ready` and `ordering` have none: there, only the keeper's word moves a customer on. */
const BEHAVIOURS: Partial<Record<CustomerState, Behaviour>> = {
  entering(world, customer) {
    const counter = hasAcceptedOrder(world, customer) ? freeSpot(world, 'counter') : undefined;
    if (counter) goTo(world, customer, counter, 'queueing');
    else goTo(world, customer, freeSpot(world, 'browse', 'wait', 'counter'), 'browsing');
  },

  browsing(world, customer) {
    if (!hasStood(world, customer, 'browseSeconds')) return;
    if (isAtCounter(world, customer)) setState(world, customer, 'queueing');
    else goTo(world, customer, freeSpot(world, 'counter'), 'queueing');
  },

  queueing(world, customer) {
    setState(world, customer, hasAcceptedOrder(world, customer) ? 'waiting' : 'ready');
    world.events.push({ type: 'customerReady', customer: serialOf(world, customer) });
  },

  waiting(world, customer) {
    if (!isAtCounter(world, customer) || freeSpot(world, 'counter')) return;
    const { Customer } = world.components;
    const isWanted = customersInShop(world).some((other) => Customer.state[other] === 'browsing');
    if (isWanted) goTo(world, customer, freeSpot(world, 'wait', 'browse'), 'waiting');
  },

  complaining(world, customer) {
    const isRefunded = childrenOf(world, customer, world.components.Offer).length === 0;
    if (isRefunded) endVisit(world, customer, 'settled');
  },

  reacting(world, customer) {
    if (!hasStood(world, customer, 'reactSeconds')) return;
    world.components.Customer.spot[customer] = null;
    walkTo(world, customer, OUTSIDE);
    setState(world, customer, 'leaving');
  },

  leaving: goOutside,
};

export function advanceCustomers(world: World): void {
  const { Customer, Route, Bill } = world.components;
  const isClosed = phaseOf(world) !== 'open' || isNewDay(world);
  for (const customer of customersInShop(world)) {
    if (Customer.state[customer] === 'collecting') {
      if (has(world, customer, Bill)) continue;
      endVisit(world, customer, 'served');
    }
    if (isClosed && Customer.outcome[customer] === 'none') endWithoutSale(world, customer);

    if (isNewDay(world)) {
      goOutside(world, customer);
    } else if (!has(world, customer, Route)) {
      Customer.ticksInState[customer]++;
      BEHAVIOURS[Customer.state[customer]]?.(world, customer);
    }
  }
}

function hasStood(world: World, customer: Entity, seconds: TuningKey): boolean {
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
