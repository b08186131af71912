import { describe, expect, test } from 'vitest';
import { DOORWAY, SPOTS } from '#components/core/layout.ts';
import { attach, each, find, has, ownerOf, serialOf } from '#components/entities.ts';
import { runTick } from '#schedule';
import { rackOf } from '#systems/brewing/queries.ts';
import { positionOf, shopOf } from '#systems/core/queries.ts';
import { distance } from '#systems/core/rules/distance.ts';
import { between, diceFor } from '#systems/core/rules/random.ts';
import { admitCustomers } from '#systems/customers/admit-customers.ts';
import { advanceCustomers } from '#systems/customers/advance-customers.ts';
import { answerCues } from '#systems/customers/answer-cues.ts';
import { customersInShop } from '#systems/customers/queries.ts';
import { isOpenFloor } from '#systems/customers/rules/floor.ts';
import { testPatience } from '#systems/customers/test-patience.ts';
import { letInWalkIn, walkTo } from '#systems/customers/visits.ts';
import { walk } from '#systems/customers/walk.ts';
import { fittingPotion } from '#systems/orders/queries.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import {
  customerIn,
  eventsOf,
  idsOwnedBy,
  play,
  potionOnRack,
  shopWith,
  stockOf,
  wait,
} from '#tests/fixtures/world.ts';

const stateOf = (world, customer) => world.components.Customer.state[customer];
const today = (world) => world.components.Ledger.today[shopOf(world)];

function cue(world, customer, prompt, potion) {
  attach(world, customer, world.components.Cue, {
    prompt,
    potion: potion === undefined ? null : serialOf(world, potion),
  });
  answerCues(world);
}

describe('admitCustomers', () => {
  test('lets one in at a time, and none while the shop is closed', () => {
    const [open, closed] = ['open', 'morning'].map((phase) => shopWith({ phase }));
    for (const world of [open, closed]) {
      world.components.Arrivals.walkInsLeft[shopOf(world)] = 2;
      wait(world, 60, [admitCustomers]);
    }
    expect(customersInShop(open).map((customer) => stateOf(open, customer))).toEqual(['entering']);
    expect(customersInShop(closed)).toEqual([]);
  });

  test('someone with a later order leaves, and comes back on the day to wait at the counter', () => {
    const world = shopWith();
    const customer = customerIn(world, { state: 'ordering', order: { dueDay: 3 } });
    play(world, { type: 'accept', customer });
    wait(world, 10);
    expect(stateOf(world, customer)).toBe('away');
    expect(customersInShop(world)).toEqual([]);

    const nextDay = [{ type: 'closeShop' }, { type: 'sleep' }, { type: 'openShop' }];
    play(world, ...nextDay);
    expect(stateOf(world, customer)).toBe('away');
    play(world, ...nextDay);
    wait(world, 8);
    expect(stateOf(world, customer)).toBe('waiting');
  });
});

describe('advanceCustomers', () => {
  test('a visit goes through every state in turn', () => {
    const world = shopWith({ shelf: ['berry', 'berry'] });
    letInWalkIn(world);
    const [customer] = customersInShop(world);
    const serial = serialOf(world, customer);
    const states = new Set();
    const replies = {
      ready: { type: 'greet', customer: serial },
      ordering: { type: 'accept', customer: serial },
      waiting: { type: 'serve', customer: serial, potion: serialOf(world, potionOnRack(world, { potency: 50 })) },
    };
    for (let tick = 0; tick < 1000 && find(world, serial) !== undefined; tick++) {
      states.add(stateOf(world, customer));
      world.commands.push(...[replies[stateOf(world, customer)] ?? []].flat());
      runTick(world);
    }
    expect([...states].join()).toBe('entering,browsing,queueing,ready,ordering,waiting,collecting,reacting,leaving');
    expect(find(world, serial)).toBeUndefined();
  });

  test('one who waits steps aside when the counter is full and another wants it', () => {
    const world = shopWith();
    const waiting = customerIn(world, { order: {} });
    for (const spot of ['counterMiddle', 'counterRight']) customerIn(world, { state: 'ready', spot });
    const browsing = customerIn(world, { state: 'browsing', spot: 'dresserLeft' });
    wait(world, 3, [advanceCustomers]);
    expect([waiting, browsing].map((customer) => world.components.Customer.spot[customer])).toEqual([
      'fireside',
      'counterLeft',
    ]);
  });

  test('closing fails what was promised, and only turns the others away', () => {
    const world = shopWith({ phase: 'evening' });
    customerIn(world, { order: {} });
    customerIn(world, { id: 'bob', state: 'ready', spot: 'counterRight' });
    advanceCustomers(world);
    expect(today(world)).toMatchObject({ failed: 1, declined: 1, served: 0 });
  });
});

describe('answerCues', () => {
  test('a potion that does not fit is handed back with the reasons', () => {
    const world = shopWith();
    const customer = customerIn(world, { order: { potency: 6, wishes: ['mild'] } });
    const potion = potionOnRack(world, { potency: 5, spicy: 1 }, 'sleep');
    cue(world, customer, 'offered a potion', potion);

    const [{ unmet }] = eventsOf(world.events, 'handedBack');
    expect(unmet.map((check) => check.actual)).toEqual([null, 5, 1]);
    expect(unmet[0].wording).toEqual(['Plain']);
    expect(ownerOf(world, potion)).toEqual(shopOf(world));
    expect(stateOf(world, customer)).toBe('waiting');
    expect(idsOwnedBy(world, customer, 'Status')).toEqual(['let-down']);
  });

  test('one that fits becomes an offer which the customer buys', () => {
    const world = shopWith();
    const customer = customerIn(world, { order: {} });
    cue(world, customer, 'offered a potion', potionOnRack(world, { potency: 4 }));
    const { Offer, Transaction } = world.components;
    const [offer] = each(world, Offer, Transaction);
    expect(Offer.grants[offer]).toBe('potion');
    expect(Transaction.payer[offer]).toEqual(serialOf(world, customer));
    expect(stockOf(world).coins).toBe(0);
  });

  test('pay is base, rate and tip; inspiration adds to one sale only', () => {
    const world = shopWith({ tuning: { payPerPotency: 2, fullMoodTip: 40 } });
    play(world, { type: 'petCat' });
    const sales = ['ann', 'bob'].map((id) => {
      const customer = customerIn(world, { id, mood: 50, order: { wishes: ['mild'] } });
      play(world, { type: 'serve', customer, potion: potionOnRack(world, { potency: 4 }) });
      runTick(world);
      const [{ pay, performance }] = eventsOf(world.events, 'sold');
      expect(performance.problem.pay.purse).toBe(300);
      return pay;
    });
    expect(sales).toEqual([
      { base: 12, forPotency: 8, forStars: 0, tip: 4, bonus: 10, advance: 0, total: 34 },
      { base: 12, forPotency: 8, forStars: 0, tip: 4, bonus: 0, advance: 0, total: 24 },
    ]);
    expect(stockOf(world).coins).toBe(58);
    expect(rackOf(world)).toEqual([]);
    expect(today(world)).toMatchObject({ sales: 50, tips: 8, served: 2 });
  });
});

test.each([
  ['relaxed', 'waiting'],
  ['busy', 'reacting'],
])('testPatience: in %s mode, a customer with no mood left is %s', (mode, state) => {
  const world = shopWith();
  world.components.Shop.mode[shopOf(world)] = mode;
  const customer = customerIn(world, { mood: 0, order: {} });
  testPatience(world);
  expect(stateOf(world, customer)).toBe(state);
});

test('impatience comes and goes with Busy mode', () => {
  const world = shopWith();
  const customer = customerIn(world, { order: {} });
  play(world, { type: 'setMode', mode: 'busy' });
  expect(idsOwnedBy(world, customer, 'Status')).toEqual(['impatient']);
  play(world, { type: 'setMode', mode: 'relaxed' });
  expect(idsOwnedBy(world, customer, 'Status')).toEqual([]);
});

describe('walk', () => {
  test.each(Object.keys(SPOTS))('from %s to the door stays off the furniture', (spot) => {
    const world = shopWith();
    const walker = customerIn(world, { spot });
    walkTo(world, walker, DOORWAY);
    wait(world, 10, [walk, () => expect(isOpenFloor(positionOf(world, walker))).toBe(true)]);
    expect(positionOf(world, walker)).toEqual(DOORWAY);
    expect(has(world, walker, world.components.Route)).toBe(false);
  });

  test('in a busy shop nobody walks through anybody, and everybody gets out', () => {
    let closest = Number.POSITIVE_INFINITY;
    for (let seed = 0; seed < 6; seed++) {
      const tuning = { arrivalGap: 0, orderSearchBudget: 0 };
      const world = shopWith({ content: SHIPPED, seed: String(seed), tuning });
      const { Customer, Arrivals } = world.components;
      const dice = diceFor(String(seed));
      Arrivals.walkInsLeft[shopOf(world)] = 10;
      for (let tick = 0; tick < 9000 && today(world).declined < 10; tick++) {
        const present = customersInShop(world);
        const ready = present.filter((customer) => Customer.state[customer] === 'ready');
        if (ready.length > 0 && between(dice, 0, 120) === 0)
          cue(world, ready[between(dice, 0, ready.length - 1)], 'declined');
        const places = present.map((customer) => positionOf(world, customer));
        closest = Math.min(
          closest,
          ...places.flatMap((place, index) => places.slice(index + 1).map((other) => distance(place, other))),
        );
        runTick(world);
      }
      wait(world, 20);
      expect(today(world).declined).toBe(10);
      expect(customersInShop(world)).toEqual([]);
    }
    expect(closest).toBeGreaterThan(0.7);
  });
});

test('a bottle that stands ready for one order is not offered to the next', () => {
  const world = shopWith();
  const promised = customerIn(world, { order: { dueDay: 3 } });
  const strong = potionOnRack(world, { potency: 9 });
  const walkIn = customerIn(world, { id: 'bob', state: 'ordering', spot: 'counterRight', order: {} });
  const offered = () => [promised, walkIn].map((customer) => fittingPotion(world, customer));
  expect(offered()).toEqual([strong, undefined]);
  const weak = potionOnRack(world, { potency: 4 });
  expect(offered()).toEqual([strong, weak]);
});

test('a potion brewed for today’s customer is theirs, and one brewed ahead for a later order is not', () => {
  const world = shopWith();
  const later = customerIn(world, { spot: 'counterRight', order: { dueDay: 3 } });
  const ahead = potionOnRack(world, { potency: 9 });
  const today = customerIn(world, { state: 'ordering', order: {} });
  const bottles = () => [later, today].map((customer) => fittingPotion(world, customer));
  expect(bottles()).toEqual([ahead, undefined]);
  const fresh = potionOnRack(world, { potency: 5 });
  expect(bottles()).toEqual([ahead, fresh]);
});
