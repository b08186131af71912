import { expect, test } from 'vitest';
import { attach, read, serialOf } from '#components/entities.ts';
import { shopOf } from '#systems/core/queries.ts';
import { advanceCustomers } from '#systems/customers/advance-customers.ts';
import { answerCues } from '#systems/customers/answer-cues.ts';
import { customersInShop } from '#systems/customers/queries.ts';
import { answer, customerIn, play, shopWith } from '#tests/fixtures/world.ts';

test.each([
  ['accepted', 1, 'waiting', 'none', 'orderAccepted'],
  ['accepted', 2, 'reacting', 'returning', 'orderAccepted'],
  ['declined', 1, 'reacting', 'declined', 'declined'],
])('an order that is %s, and due on day %d, leaves the customer %s', (prompt, dueDay, state, outcome, told) => {
  const world = shopWith();
  const customer = customerIn(world, { state: 'ordering', order: { dueDay } });
  const events = answer(world, answerCues, customer, { Cue: { prompt, potion: null } });
  expect(read(world.components.Customer, customer)).toMatchObject({ state, outcome });
  expect(events.at(-1)).toEqual({ type: told, customer: serialOf(world, customer) });
});

test('closing time does not undo a visit that has already ended', () => {
  const world = shopWith({ phase: 'evening' });
  const { Customer } = world.components;
  const customer = customerIn(world, { state: 'reacting', order: {} });
  Customer.outcome[customer] = 'served';
  advanceCustomers(world);
  expect(Customer.outcome[customer]).toBe('served');
});

test('the bell brings the next visitor in the same tick', () => {
  const world = shopWith();
  attach(world, shopOf(world), world.components.Arrivals, { walkInsLeft: 2, ticksToNext: 500, finished: 0, deck: [] });
  expect(play(world, { type: 'ringBell' })).toContainEqual({ type: 'bellRung' });
  expect(customersInShop(world)).toHaveLength(1);
});
