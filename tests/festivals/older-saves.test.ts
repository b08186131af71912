import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { playDay } from '#src/bots/bot.ts';
import { novice } from '#src/bots/novice.ts';
import { migrate } from '#src/save/migrations.ts';
import { Recorder } from '#src/save/recording.ts';
import { readSave } from '#src/save/save-manager.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { festivalResults } from '#systems/festivals/queries.ts';
import { quoteOf } from '#systems/orders/pay-queries.ts';
import { SHIPPED } from '#tests/fixtures/cellar.ts';
import { eventsOf, play } from '#tests/fixtures/world.ts';

const RELEASED = readFileSync('tests/fixtures/saves/version-1.json', 'utf8');

test('a released save’s festival order is served at its price, and the contest follows it', () => {
  const { world } = readSave(RELEASED, SHIPPED);
  const { Order, Campaign } = world.components;
  const promised = quoteOf(
    world,
    each(world, Order).find((host) => Order.story[host] === 'regatta'),
  ).least;
  const sales = [];
  const watching = (game) => (sales.push(...eventsOf(game.events, 'sold')), novice(game));
  play(world, { type: 'skipToDay', day: 14 });
  playDay(watching, new Recorder(world));

  expect(dayOf(world)).toBe(15);
  expect(sales.find(({ story }) => story === 'regatta').pay.total).toBeGreaterThanOrEqual(promised);
  expect(festivalResults(world)).toMatchObject([{ week: 2 }]);
  expect(Campaign.festivalsServed[shopOf(world)]).toEqual([1, 2]);
});

test('a released save that tuned the festival order’s notice opens without it', () => {
  const entities = [{ serial: 1, Shop: {}, Tuning: { overrides: { festivalNotice: 5, rackSize: 3 } } }];
  expect(migrate({ entities, nextSerial: 2 }, 3).entities[0].Tuning.overrides).toEqual({ rackSize: 3 });
});
