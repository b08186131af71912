import { describe, expect, test } from 'vitest';
import { attach, childrenOf, each, read, setOwner } from '#components/entities.ts';
import { spawnDelivery } from '#prefabs/ingredients.ts';
import { runTick, startGame } from '#schedule';
import { loadContent } from '#src/content/load.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import { writeBook } from '#systems/brewing/write-book.ts';
import { advanceCalendar } from '#systems/calendar/advance-calendar.ts';
import { isEndingDue } from '#systems/calendar/queries.ts';
import { dayOf, phaseOf, shopOf } from '#systems/core/queries.ts';
import { expectVisitors } from '#systems/customers/expect-visitors.ts';
import { customersInShop } from '#systems/customers/queries.ts';
import { rememberSales } from '#systems/customers/remember-sales.ts';
import { bookOf } from '#systems/ingredients/queries.ts';
import { weeksFestival } from '#systems/orders/festival-queries.ts';
import { payOf } from '#systems/orders/pay-queries.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { ageShelf } from '#systems/shelf/age-shelf.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { changed } from '#tests/content/sheets.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import {
  add,
  customerIn,
  eventsOf,
  play,
  potionOnRack,
  shelfIds,
  shopWith,
  stockOf,
  wait,
} from '#tests/fixtures/world.ts';

const BONDS = {
  startingBond: 40,
  friendFrom: 60,
  dislikeBelow: 30,
  bondForServing: 6,
  bondForFavourite: 5,
  bondForStrength: 4,
  bondForAmends: 12,
  bondForLetDown: 14,
  bondForNoRefund: 3,
};
const annIn = (world) => read(world.components.Regular, meet(world, 'ann'));

function paying(world, options, counts) {
  const customer = customerIn(world, options);
  setOwner(world, potionOnRack(world, counts), customer);
  attach(world, customer, world.components.Bill, { base: 20, forPotency: 0, tip: 0, bonus: 0, advance: 0, total: 20 });
}

describe('rememberSales', () => {
  test('each thing that pleases is noted with its reason', () => {
    const world = shopWith({ tuning: BONDS });
    paying(world, { order: { potency: 4 } }, { potency: 12, sweet: 1 });
    rememberSales(world);
    expect(annIn(world)).toMatchObject({ bond: 55, lastPaid: 20 });
    expect(annIn(world).changes.map(({ reason, amount }) => `${reason} ${amount}`)).toEqual([
      'strong 4',
      'favourite 5',
      'served 6',
    ]);
  });

  test('a quest moves on and brings gifts; a festival is counted', () => {
    const world = shopWith({ tuning: { questGifts: 2 } });
    paying(world, { order: { story: 'ann-1' } }, {});
    world.components.Campaign.festivalAsked[shopOf(world)] = 2;
    paying(world, { id: 'mayor', order: { story: 'fair', dueDay: 14 } }, {});
    rememberSales(world);
    expect(annIn(world).questDone).toBe(1);
    expect(shelfIds(world)).toEqual(['lily', 'lily']);
    expect(world.components.Campaign.festivalsServed[shopOf(world)]).toEqual([2]);
  });
});

describe('relationships in play', () => {
  function greeted(bond, seed = 'test') {
    const world = shopWith({
      seed,
      day: 2,
      coins: 50,
      shelf: ['berry', 'berry'],
      tuning: { ...BONDS, giftChance: 100, refundShare: 50 },
    });
    play(world, { type: 'setBond', regular: 'ann', bond });
    world.components.Regular.lastPaid[meet(world, 'ann')] = 30;
    const customer = customerIn(world, { state: 'ready' });
    play(world, { type: 'greet', customer });
    return { world, customer };
  }
  const crossVisits = () => Array.from({ length: 20 }, (_, seed) => greeted(10, String(seed)));
  const isComplaint = ({ world, customer }) => world.components.Customer.state[customer] === 'complaining';

  test('declining costs nothing, but breaking a promise does', () => {
    const world = shopWith({ tuning: BONDS });
    play(world, { type: 'decline', customer: customerIn(world, { state: 'ordering', order: {} }) });
    expect(annIn(world).bond).toBe(40);
    play(world, { type: 'decline', customer: customerIn(world, { order: {} }) });
    expect(annIn(world).bond).toBe(26);
  });

  test('a friend brings a gift, asks for their quest, and tips more', () => {
    const { world, customer } = greeted(60);
    expect(shelfIds(world).at(-1)).toBe('lily');
    expect(world.components.Order.story[customer]).toBe('ann-1');
    const asFriend = payOf(world, customer, 10).tip;
    play(world, { type: 'setBond', regular: 'ann', bond: 59 });
    expect(payOf(world, customer, 10).tip).toBeLessThan(asFriend);
  });

  test('a refund is bought like anything else, and wins them back; refusing it does not', () => {
    const [paid, refused] = crossVisits().filter(isComplaint);
    play(paid.world, { type: 'buy', offer: childrenOf(paid.world, paid.customer, paid.world.components.Offer)[0] });
    play(refused.world, { type: 'decline', customer: refused.customer });

    expect([paid, refused].map(({ world }) => [stockOf(world).coins, annIn(world).bond])).toEqual([
      [35, 22],
      [50, 7],
    ]);
    expect([paid, refused].map(({ world, customer }) => world.components.Customer.outcome[customer])).toEqual([
      'settled',
      'settled',
    ]);
  });

  test('a cross customer may turn a finished potion down, which stays on the rack', () => {
    const { world, customer } = crossVisits().find(
      (visit) => !isComplaint(visit) && visit.world.components.Order.fickle[visit.customer],
    );
    const potion = potionOnRack(world, { potency: 99 });
    expect(eventsOf(play(world, { type: 'serve', customer, potion }), 'changedMind')).toHaveLength(1);
    expect(rackOf(world)).toEqual([potion]);
    expect(stockOf(world).coins).toBe(50);
    expect(annIn(world).bond).toBe(22);
  });
});

describe('festivals and the ending', () => {
  test.each([
    [3, []],
    [4, ['mayor']],
  ])('on day %d the callers are %j', (day, callers) => {
    const world = shopWith({ day, tuning: { festivalNotice: 3 } });
    runTick(world);
    expect(customersInShop(world).map((customer) => world.components.Customer.id[customer])).toEqual(callers);
  });

  test('the host orders once, for the last day of the week', () => {
    const world = shopWith({ day: 4 });
    wait(world, 15);
    const [customer] = customersInShop(world);
    play(world, { type: 'greet', customer });
    expect(read(world.components.Order, customer)).toMatchObject({ story: 'fair', dueDay: 7 });
    play(world, { type: 'decline', customer });
    wait(world, 30);
    expect(customersInShop(world)).toEqual([]);
  });

  test('festivals come round again in endless play', () => {
    expect(weeksFestival(shopWith({ day: 30 }))).toMatchObject({ week: 5, day: 35, story: { id: 'fair' } });
  });

  test('the ending is due when day 28 closes, until the keeper carries on', () => {
    const world = shopWith({ day: 28 });
    expect(isEndingDue(world)).toBe(false);
    play(world, { type: 'closeShop' });
    expect(isEndingDue(world)).toBe(true);
    play(world, { type: 'carryOn' }, { type: 'sleep' });
    expect(isEndingDue(world)).toBe(false);
    expect(dayOf(world)).toBe(29);
  });
});

describe('ageShelf', () => {
  function nights(world, count) {
    attach(world, shopOf(world), world.components.NewDay, { day: 2 });
    for (let night = 0; night < count; night++) ageShelf(world);
    return shelfIds(world);
  }

  test('what keeps one night is gone after two', () => {
    const world = shopWith({ shelf: ['berry', 'sugar'] });
    expect(nights(world, 1)).toEqual(['berry', 'sugar']);
    expect(nights(world, 1)).toEqual(['sugar']);
    expect(world.components.Campaign.spoiled[shopOf(world)]).toEqual(['berry']);
  });

  test('the cold box keeps as many as it has room for', () => {
    const world = shopWith({ shelf: ['berry', 'berry'] });
    applyStatus(world, shopOf(world), 'chill');
    expect(nights(world, 9)).toEqual(['berry']);
  });

  test('the cold box takes what would spoil soonest', () => {
    const content = loadContent(changed(SHEETS, 'ingredients', 'sugar', { keeps: '3' }));
    const world = shopWith({ content, shelf: ['sugar', 'berry'] });
    applyStatus(world, shopOf(world), 'chill');
    expect(nights(world, 2)).toEqual(['sugar', 'berry']);
  });

  test('a full shelf gives up spare copies, and keeps the rare and what an order needs', () => {
    const world = shopWith({
      shelf: ['lily', 'sugar', 'sugar', 'pepper', 'pepper', 'yeast'],
      tuning: { shelfSpace: 2 },
    });
    customerIn(world, { order: { recipe: ['sugar', 'sugar'] } });
    expect(nights(world, 1)).toEqual(['lily', 'sugar', 'sugar']);
  });

  test('rare finds take no room, however many there are', () => {
    const shelf = ['lily', 'lily', 'lily', 'lily', 'sugar'];
    expect(nights(shopWith({ shelf, tuning: { shelfSpace: 1 } }), 1)).toEqual(shelf);
  });
});

test('the book notes each ingredient as it reaches the shelf, and not while it is in a crate', () => {
  const world = shopWith({ phase: 'evening' });
  const met = () => world.components.Book.met[bookOf(world)];
  spawnDelivery(world, ['sugar', 'yeast', 'sugar'], 'crate');
  play(world, { type: 'grant', kind: 'ingredient', item: 'lily', amount: 2 });
  expect(met()).toEqual(['lily']);
  play(world, { type: 'unpack' });
  expect(met()).toEqual(['lily', 'sugar', 'yeast']);
  expect(shelfIds(world)).toHaveLength(5);
});

test('writeBook notes each sold recipe once', () => {
  const world = shopWith();
  paying(world, { order: {} }, {});
  paying(world, { id: 'bob', order: {} }, {});
  writeBook(world);
  expect(world.components.Book.recipes[bookOf(world)]).toEqual([{ type: 'plain', moves: [add('berry')] }]);
});

test('a building that a shop starts with gives its status', () => {
  const world = startGame(loadContent(changed(SHEETS, 'buildings', 'rim', { starts: 'yes' })), 'test');
  expect(statOf(world, shopOf(world), 'capacity')).toBe(1);
});

test('one more visitor comes after each so many days, up to the most', () => {
  const tuning = { firstDayVisitors: 3, extraVisitorEvery: 2, mostVisitors: 5 };
  const visitors = [1, 2, 3, 5, 7].map((day) => {
    const world = shopWith({ day, tuning });
    attach(world, shopOf(world), world.components.Opening, {});
    expectVisitors(world);
    return world.components.Arrivals.walkInsLeft[shopOf(world)];
  });
  expect(visitors).toEqual([3, 3, 4, 5, 5]);
});

describe('advanceCalendar', () => {
  test('the day’s progress follows its customers', () => {
    const world = shopWith();
    attach(world, shopOf(world), world.components.Arrivals, { walkInsLeft: 2, finished: 1, ticksToNext: 0, deck: [] });
    customerIn(world, { order: {} });
    advanceCalendar(world);
    expect(read(world.components.Calendar, shopOf(world))).toMatchObject({ tick: 1, progress: 0.25 });
  });

  test('a new day opens a fresh page of the ledger', () => {
    const world = shopWith({ phase: 'evening' });
    const { Ledger, NewDay } = world.components;
    const shop = shopOf(world);
    Ledger.today[shop] = Ledger.allTime[shop] = { ...Ledger.today[shop], sales: 40 };
    attach(world, shop, NewDay, { day: 2 });
    advanceCalendar(world);
    expect(dayOf(world)).toBe(2);
    expect(phaseOf(world)).toBe('morning');
    expect(Ledger.today[shop].sales).toBe(0);
    expect(Ledger.allTime[shop].sales).toBe(40);
    expect(each(world, NewDay)).toEqual([]);
  });
});
