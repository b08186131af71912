import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { each, read, serialOf } from '#components/entities.ts';
import { playDay } from '#src/bots/bot.ts';
import { BOTS } from '#src/bots/roster.ts';
import { Recorder } from '#src/save/recording.ts';
import { readSave } from '#src/save/save-manager.ts';
import { dayOf } from '#systems/core/queries.ts';
import { askedBy, hasAcceptedOrder } from '#systems/orders/queries.ts';
import { rankNumberOf } from '#systems/renown/queries.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { eventsOf } from '#tests/fixtures/world.ts';

const frozen = (version) => readSave(readFileSync(`tests/fixtures/saves/version-${version}.json`), SHIPPED).world;

/** The release's lowest price: the potion type's, the wishes' and the story's, and 1.1 coins a point. */
function releasedPrice(world, customer) {
  const { type, potency } = read(world.components.Order, customer);
  const base = askedBy(world, customer).reduce((sum, { bonus }) => sum + bonus, SHIPPED.potions.get(type).price);
  return base + Math.round(1.1 * potency);
}

describe.each([1, 2, 3])('a save of format %i', (version) => {
  test('has a rank that fits its record', () => {
    const world = frozen(version);
    const weeks = Math.floor(dayOf(world) / DAYS_PER_WEEK);
    expect([weeks + 2, weeks + 3]).toContain(rankNumberOf(world));
  });

  test('can make each accepted order on its day, for no less than it was promised', () => {
    const world = frozen(version);
    const accepted = each(world, world.components.Order).filter((customer) => hasAcceptedOrder(world, customer));
    const owed = new Map(accepted.map((customer) => [serialOf(world, customer), releasedPrice(world, customer)]));
    expect(owed.size).toBeGreaterThan(0);
    const lastDay = Math.max(...accepted.map((customer) => world.components.Order.dueDay[customer]));
    const recorder = new Recorder(world);
    const paid = new Map();
    const noteSales = () =>
      eventsOf(world.events, 'sold').forEach(({ customer, pay }) => paid.set(customer, pay.total));
    while (dayOf(world) <= lastDay) playDay(BOTS.shortest, recorder, noteSales);
    expect([...owed].filter(([customer, price]) => !(paid.get(customer) >= price))).toEqual([]);
  });
});
