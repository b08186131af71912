import { expect, test } from 'vitest';
import { each, read } from '#components/entities.ts';
import { holdTips } from '#systems/orders/hold-tips.ts';
import { quoteOrders } from '#systems/orders/quote-orders.ts';
import { answer, customerIn, potionOnRack, shopWith } from '#tests/fixtures/world.ts';

const tuning = { payPerPotency: 2, fullMoodTip: 40 };
const quoteFor = (world, customer) => read(world.components.Quote, customer);

test('quoteOrders prices each new order once, for a potion that just fits', () => {
  const world = shopWith({ tuning });
  const customer = customerIn(world, { mood: 0, order: { potency: 5, wishes: ['mild'] } });
  customerIn(world, { id: 'bob', state: 'ready' });
  quoteOrders(world);
  expect(each(world, world.components.Quote)).toEqual([customer]);
  expect(quoteFor(world, customer)).toEqual({ least: 22, tipPercent: 0 });

  world.components.Vitality.value[customer] = 100;
  quoteOrders(world);
  expect(quoteFor(world, customer).least).toBe(22);
});

test('holdTips keeps the tip of those whom a new potion fits, and never lowers it', () => {
  const world = shopWith({ tuning });
  const suited = customerIn(world, { mood: 50, order: { potency: 5 } });
  const other = customerIn(world, { id: 'bob', mood: 50, order: { potency: 6 } });
  const bottle = () => answer(world, holdTips, potionOnRack(world, { potency: 5 }), { JustBottled: {} });
  quoteOrders(world);
  bottle();
  expect(quoteFor(world, suited)).toEqual({ least: 24, tipPercent: 20 });
  expect(quoteFor(world, other).tipPercent).toBe(0);

  world.components.Vitality.value[suited] = 10;
  bottle();
  expect(quoteFor(world, suited).tipPercent).toBe(20);
});
