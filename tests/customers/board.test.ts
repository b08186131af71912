import { describe, expect, test } from 'vitest';
import { attach, detach, each, has, read } from '#components/entities.ts';
import { spawnRegular } from '#prefabs/customers.ts';
import { rebuildDerived, runTick } from '#schedule';
import { loadContent } from '#src/content/load.ts';
import { gameView } from '#src/views/game.ts';
import { lossesFrom } from '#src/views/losses.ts';
import { shopOf } from '#systems/core/queries.ts';
import { walkInsOn } from '#systems/customers/queries.ts';
import { marksOf } from '#systems/orders/mark-queries.ts';
import { payTermsOf, quoteOf } from '#systems/orders/pay-queries.ts';
import { fittingPotion, storyOf } from '#systems/orders/queries.ts';
import { reachOfMarks } from '#systems/orders/rules/advice.ts';
import { noteFacts } from '#systems/story/facts.ts';
import { canMake } from '#tests/bench/campaign.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { add, customerIn, eventsOf, play, potionOnRack, shopWith, wait } from '#tests/fixtures/world.ts';

const PAIR = ['wormwood', 'star-mercury'];
const posted = (world) => each(world, world.components.Posted);

function closed(options = {}, prepare = () => {}) {
  const world = shopWith({ content: SHIPPED, day: 9, ...options });
  prepare(world);
  play(world, { type: 'closeShop' });
  return world;
}

function promise(world, id, dueDay) {
  const order = { type: 'tonic', dueDay, recipe: PAIR, accepted: true };
  detach(world, customerIn(world, { id, state: 'away', order }), world.components.Position);
}

describe('postOrders', () => {
  test('posts all of tomorrow’s orders but one', () => {
    expect(posted(closed())).toHaveLength(3);
  });

  test('gives each a recipe, marks and a price for tomorrow, and promises none', () => {
    const world = closed();
    for (const customer of posted(world)) {
      const order = read(world.components.Order, customer);
      expect(order).toMatchObject({ dueDay: 10, accepted: false });
      expect(
        canMake(
          world,
          customer,
          order.recipe.map((id) => SHIPPED.ingredients.get(id)),
        ),
      ).toBe(true);
      expect(has(world, customer, world.components.Marks)).toBe(true);
      expect(world.components.Quote.least[customer]).toBeGreaterThan(0);
    }
  });

  test('leaves room for the orders that are promised for tomorrow', () => {
    expect(posted(closed({}, (world) => promise(world, 'hazel', 10)))).toHaveLength(2);
  });

  test('posts nothing for a festival’s day', () => {
    expect(posted(closed({ day: 13 }))).toEqual([]);
  });

  test('passes over anyone with a grudge', () => {
    const others = [...SHIPPED.customers.values()].filter(({ id, regular }) => regular && id !== 'hazel');
    const world = closed({}, (shop) => others.forEach(({ id }) => spawnRegular(shop, id, 0)));
    expect(posted(world).map((customer) => world.components.Customer.id[customer])).toEqual(['hazel']);
  });

  test('posts a friend’s quest', () => {
    const regulars = [...SHIPPED.customers.values()].filter(({ regular }) => regular);
    const world = closed({ day: 24 }, (shop) => {
      for (const { id } of regulars) spawnRegular(shop, id, 100);
      noteFacts(shop, [...SHIPPED.scenes.keys()]);
    });
    expect(posted(world).map((customer) => storyOf(world, customer).part)).toEqual([1, 1, 1]);
  });
});

describe('the next day', () => {
  function greetedNextDay() {
    const world = reloaded(closed());
    const [customer] = posted(world);
    const onBoard = orderOf(world, customer);
    play(world, { type: 'sleep' }, { type: 'openShop' });
    wait(world, 15);
    play(world, { type: 'greet', customer });
    return { world, customer, onBoard };
  }
  const orderOf = (world, customer) => ({
    marks: marksOf(world, customer),
    wishes: world.components.Order.wishes[customer],
    least: quoteOf(world, customer).least,
  });

  test('they ask for what the board said', () => {
    const { world, customer, onBoard } = greetedNextDay();
    expect(world.components.Customer.state[customer]).toBe('ordering');
    expect(orderOf(world, customer)).toEqual(onBoard);
  });

  test('declining costs nothing', () => {
    const { world, customer } = greetedNextDay();
    expect(eventsOf(play(world, { type: 'decline', customer }), 'bondChanged')).toEqual([]);
  });

  test('nothing is advanced for an order that was only posted', () => {
    const world = closed({ shelf: PAIR });
    play(world, { type: 'sleep' });
    expect(each(world, world.components.Delivery)).toEqual([]);
  });
});

describe('a day’s orders', () => {
  function drawing(visitors) {
    const world = shopWith({ content: SHIPPED, day: 9 });
    world.components.BaseStats.values[shopOf(world)] = { visitors };
    return rebuildDerived(world);
  }

  test.each([
    [0, 4],
    [1, 5],
    [3, 5],
  ])('with %d more visitors are %d', (visitors, orders) => {
    expect(walkInsOn(drawing(visitors), 9)).toBe(orders);
  });

  test.each([
    [1, 100],
    [3, 116],
  ])('with %d more visitors pay %d%%', (visitors, percent) => {
    const world = drawing(visitors);
    expect(payTermsOf(world, customerIn(world, { id: 'hazel', order: { type: 'tonic' } })).payPercent).toBe(percent);
  });
});

describe('an order that is only posted', () => {
  function withPosted(options) {
    const world = shopWith(options);
    const order = { potency: 4, dueDay: options.dueDay, recipe: ['berry'] };
    const outside = customerIn(world, { id: 'bob', state: 'away', order });
    detach(world, outside, world.components.Position);
    attach(world, outside, world.components.Posted, {});
    return world;
  }

  test('does not make the cat rule out a mark that its cards would reach', () => {
    const world = withPosted({ shelf: ['berry', 'berry'], dueDay: 1, tuning: { secondMarkHeight: 45 } });
    customerIn(world, { order: { recipe: ['berry'] } });
    runTick(world);
    expect(reachOfMarks(gameView(world, null).unsparingProblem, world.content, 1000)).toEqual([
      'found',
      'found',
      'impossible',
    ]);
  });

  test('does not take the potion brewed for whoever stands at the counter', () => {
    const world = withPosted({ shelf: ['berry'], dueDay: 1 });
    const customer = customerIn(world, { state: 'ordering', order: {} });
    const potion = potionOnRack(world, { potency: 5 });
    expect(fittingPotion(world, customer)).toBe(potion);
  });

  test('does not take the cards of a promise overnight', () => {
    const world = withPosted({ shelf: ['berry'], dueDay: 2, phase: 'evening' });
    const promised = customerIn(world, { state: 'away', order: { dueDay: 2, recipe: ['berry'], accepted: true } });
    detach(world, promised, world.components.Position);
    play(world, { type: 'sleep' });
    expect(world.components.Order.advance[promised]).toBe(0);
  });
});

test('with no festival in the sheets, the seventh day is a day like any other', () => {
  const content = loadContent({ ...SHEETS, stories: SHEETS.stories.replace(/^fair.*\n/m, '') });
  expect(walkInsOn(shopWith({ content }), 7)).toBe(4);
});

describe('accepting an order whose recipe has been used up', () => {
  function accepted(shelf) {
    const world = shopWith({ shelf });
    const customer = customerIn(world, { state: 'ordering', order: { recipe: ['pepper', 'flint'] } });
    play(world, { type: 'accept', customer });
    return { world, customer };
  }

  test('sets other cards aside for it, so that wasting them asks first', () => {
    const { world } = accepted(['sugar', 'yeast']);
    play(world, add('sugar'), add('yeast'));
    expect(lossesFrom(world, { type: 'brew' })).toEqual([{ kind: 'means', name: 'Ann' }]);
  });

  test('sets nothing aside if nothing makes it', () => {
    const { world, customer } = accepted(['pepper']);
    expect(world.components.Order.recipe[customer]).toEqual([]);
  });
});
