/** A price or a forecast on screen comes true. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { each, serialOf } from '#components/entities.ts';
import { spawnDelivery } from '#prefabs/ingredients.ts';
import { runTick, startGame } from '#schedule';
import { novice } from '#src/bots/novice.ts';
import { forecastOf } from '#src/calendar/view/forecast.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { takeNextStep } from '#src/ui/next-step.ts';
import { gameView } from '#src/views/game.ts';
import { ingredientsAtHand } from '#systems/cellar/errand-queries.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { hasRoomFor } from '#systems/orders/rules/room-for-flavor.ts';
import { SHIPPED } from '#tests/fixtures/cellar.ts';
import { add, customerIn, eventsOf, play, potionOnRack, shopWith, wait } from '#tests/fixtures/world.ts';

const viewOf = (world) => gameView(world, null);
const TICK = 1 / 30;

function handOver(world) {
  world.commands.push(viewOf(world).inHand.order.ready.serve.command);
  wait(world, 2 * TICK);
  return eventsOf(world.events, 'sold').at(0)?.pay;
}

/** The novice plays, but buys no crate on the evenings that `skipsCrate` picks. Notes what was said and what came. */
function watchCampaign(seed, mode, skipsCrate, days) {
  const world = startGame(SHIPPED, seed);
  const { Offer, Order } = world.components;
  const [sales, nights] = [[], []];
  const [promised, previewed] = [new Map(), new Map()];
  const advancesOwed = () => each(world, Order).reduce((sum, customer) => sum + Order.advance[customer], 0);
  const isCrate = ({ offer }) =>
    each(world, Offer).some((e) => serialOf(world, e) === offer && Offer.grants[e] === 'crate');
  // Only promises are advanced for, so there must be many.
  world.components.Tuning.overrides[shopOf(world)] = { hardOrderChance: 70, surprises: 2 };
  world.commands.push({ type: 'setMode', mode });
  while (dayOf(world) <= days) {
    let command = world.commands.length === 0 ? novice(world) : null;
    if (command?.type === 'buy' && skipsCrate[dayOf(world) - 1] && isCrate(command)) command = { type: 'sleep' };
    const said = command?.type === 'sleep' && { ...forecastOf(world), owed: advancesOwed() };
    if (command?.type === 'brew') {
      const { inHand, cauldron } = viewOf(world);
      previewed.set(inHand?.serial, cauldron.moves.brew.preview.appraisal?.pay?.total);
    }
    if (command) world.commands.push(command);
    runTick(world);

    for (const { customer } of eventsOf(world.events, 'greeted'))
      promised.set(customer, gameView(world, customer).inHand?.order?.leastPay);
    for (const { customer, pay } of eventsOf(world.events, 'sold'))
      sales.push({ pay, promised: promised.get(customer), previewed: previewed.get(customer) ?? 0 });
    if (said) nights.push({ said, ingredients: ingredientsAtHand(world).length, advanced: advancesOwed() - said.owed });
  }
  return { sales, nights };
}

test('over bots’ campaigns every ticket’s price, preview and forecast comes true', () => {
  const DAYS = 8;
  let advances = 0;
  const evenings = fc.array(fc.boolean(), { minLength: DAYS, maxLength: DAYS });
  const property = fc.property(fc.nat(), fc.constantFrom('relaxed', 'busy'), evenings, (seed, mode, skipsCrate) => {
    const { sales, nights } = watchCampaign(String(seed), mode, skipsCrate, DAYS);
    expect(sales.filter(({ pay, promised }) => !(pay.total >= promised))).toEqual([]);
    expect(sales.filter(({ pay, previewed }) => pay.total < previewed)).toEqual([]);
    for (const { said, ingredients, advanced } of nights) {
      expect(ingredients).toBe(said.ingredients);
      expect(advanced).toBe(said.advances.reduce((sum, { coins }) => sum + coins, 0));
      advances += said.advances.length;
    }
  });
  fc.assert(property, { seed: 16, numRuns: 3, endOnFailure: true });
  expect(advances).toBeGreaterThan(0);
});

describe('the price on a ticket', () => {
  test('is paid though the mood has sunk and the supplier has advanced', () => {
    const world = shopWith();
    const customer = customerIn(world, { mood: 100, order: {} });
    wait(world, TICK);
    const { leastPay } = viewOf(world).inHand.order;
    world.components.Vitality.value[customer] = 0;
    world.components.Order.advance[customer] = 5;
    potionOnRack(world, { potency: 4 });
    expect(leastPay).toBe(18);
    expect(handOver(world).total).toBe(18);
  });

  test('leaves the advance to come off what is earned above it', () => {
    const world = shopWith();
    customerIn(world, { mood: 0, order: { advance: 3 } });
    potionOnRack(world, { potency: 8 });
    expect(handOver(world)).toMatchObject({ base: 10, forPotency: 9, advance: 3, total: 16 });
  });

  test('as previewed for Fire is paid, however long the smoke hangs', () => {
    const world = shopWith({ shelf: ['pepper', 'flint', 'berry'] });
    customerIn(world, { mood: 100, order: {} });
    play(world, add('pepper'), add('berry'), add('flint'));
    const previewed = viewOf(world).cauldron.moves.fire.preview.appraisal.pay;
    play(world, { type: 'fire' });
    wait(world, 8);
    play(world, { type: 'brew' });
    wait(world, 8);
    expect(viewOf(world).inHand.mood).toBeLessThan(90);
    expect(handOver(world)).toEqual(previewed);
  });

  test('is nothing for a customer who will turn the potion down', () => {
    const world = shopWith();
    customerIn(world, { order: { fickle: true } });
    potionOnRack(world, { potency: 8 });
    const { order } = viewOf(world).inHand;
    expect(order).toMatchObject({ isFickle: true, leastPay: 0 });
    expect(order.ready.appraisal.pay.total).toBe(0);
  });
});

describe('the ledger', () => {
  function eveningWithHaul() {
    const world = shopWith({ phase: 'evening', shelf: ['sugar'], tuning: { basketSize: 0 } });
    spawnDelivery(world, ['lily', 'lily'], 'haul');
    return world;
  }

  test('counts a haul that is still to unpack', () => {
    expect(forecastOf(eveningWithHaul()).ingredients).toBe(3);
  });

  test('sleeps at the key that its Sleep button shows', () => {
    const sent = [];
    takeNextStep({
      view: { value: viewOf(eveningWithHaul()) },
      isLedgerOpen: { value: true },
      send: (command) => sent.push(command),
    });
    expect(sent).toEqual([{ type: 'sleep' }]);
  });

  test('says that an order which closing early put off is due tomorrow', () => {
    const world = shopWith({ phase: 'evening' });
    customerIn(world, { order: { dueDay: 1 } });
    expect(viewOf(world).customers[0].order.dueInDays).toBe(1);
  });
});

test('the end of a story is kept in the save until it has been read', () => {
  const before = shopWith();
  customerIn(before, { order: { story: 'ann-1' } });
  potionOnRack(before, { potency: 8 });
  handOver(before);
  const { world } = readSave(writeSave(before), before.content);
  expect(viewOf(world).news).toEqual({ kind: 'story', id: 'ann-1' });
  play(world, { type: 'dismissNews' });
  expect(viewOf(world).news).toBeNull();
});

test.each([
  ['bitter = 0', false],
  ['flavors = 0', false],
  ['dominant is sweet and unique = 1', false],
  ['bitter = 0 or fired', true],
  ['sweet > bitter', true],
  ['savory >= 3 and dominant is sweet and fired', true],
])('with “%s”, a ticket may suggest bitter: %s', (condition, isSuggested) => {
  expect(hasRoomFor('bitter', parseCondition(condition))).toBe(isSuggested);
});
