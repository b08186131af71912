/** How customers answer what the keeper does. */
import type { Serial } from '#components/core/serial.ts';
import type { Prompt } from '#components/customers.ts';
import { attach, get, read, serialOf, setOwner, takeAll } from '#components/entities.ts';
import { CORE_STATUSES } from '#components/statuses/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { dayOf, tuned } from '#systems/core/index.ts';
import { checkOrder, payOf, proveAgain } from '#systems/orders/index.ts';
import { changeBond, REGULARS } from '#systems/regulars/index.ts';
import { applyStatus } from '#systems/statuses/index.ts';
import { strikeDeal } from '#systems/trade/index.ts';
import { answerGreeting } from './answer-greeting.ts';
import { endVisit, endWithoutSale } from './end-visit.ts';
import { setState } from './visits.ts';

const ANSWERS: Record<Prompt, (world: World, customer: Entity, potion: Serial | null) => void> = {
  greeted(world, customer) {
    answerGreeting(world, customer);
    world.events.push({ type: 'greeted', customer: serialOf(world, customer) });
  },

  accepted(world, customer) {
    const { Order } = world.components;
    Order.accepted[customer] = true;
    if (Order.dueDay[customer] > dayOf(world)) {
      endVisit(world, customer, 'returning');
    } else {
      proveAgain(world, customer);
      setState(world, customer, 'waiting');
    }
    world.events.push({ type: 'orderAccepted', customer: serialOf(world, customer) });
  },

  declined(world, customer) {
    endWithoutSale(world, customer);
    world.events.push({ type: 'declined', customer: serialOf(world, customer) });
  },

  'offered a potion'(world, customer, potion) {
    if (potion !== null) judgePotion(world, customer, get(world, potion));
  },
};

export function answerCues(world: World): void {
  for (const [customer, { prompt, potion }] of takeAll(world, world.components.Cue)) {
    ANSWERS[prompt](world, customer, potion);
  }
}

function judgePotion(world: World, customer: Entity, potion: Entity): void {
  const { Potion, Customer, Order } = world.components;
  const unmet = checkOrder(world, customer, read(Potion, potion)).filter((check) => !check.met);
  if (unmet.length > 0) {
    applyStatus(world, customer, CORE_STATUSES.letDown);
    world.events.push({ type: 'handedBack', customer: serialOf(world, customer), unmet });
    changeBond(world, Customer.id[customer], -tuned(world, REGULARS.bondForWrongPotion), 'wrong potion');
  } else if (Order.fickle[customer]) {
    // They turn it down, but cannot help noticing that it was made.
    world.events.push({ type: 'changedMind', customer: serialOf(world, customer) });
    changeBond(world, Customer.id[customer], tuned(world, REGULARS.bondForAmends), 'amends');
    endVisit(world, customer, 'settled');
  } else {
    buyPotion(world, customer, potion);
  }
}

/** A sale is a purchase like any other, with the customer as the payer. */
function buyPotion(world: World, customer: Entity, potion: Entity): void {
  const { Potion, Bill } = world.components;
  const pay = payOf(world, customer, Potion.counts[potion].potency);
  const costs = [{ resource: 'coins', amount: pay.total } as const];
  strikeDeal(world, potion, customer, { id: 'sale:potion', grants: 'potion', item: '', amount: pay.total, costs });
  attach(world, customer, Bill, pay);
  setOwner(world, potion, customer);
  setState(world, customer, 'collecting');
}
