import { expect, test } from 'vitest';
import { attach, childrenOf, each, has, read, serialOf } from '#components/entities.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { redeemCharms, redeemCharmSales } from '#systems/charms/redeem-charms.ts';
import { refusalOf, resolveCommand } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { deskOf } from '#systems/desk/queries.ts';
import { parseFigure } from '#systems/desk/rules/notation.ts';
import { isSpent } from '#systems/desk/seal-queries.ts';
import { rebuildDrawing, startFigure } from '#systems/desk/tablet.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { priceOf } from '#systems/trade/queries.ts';
import { settleTransactions } from '#systems/trade/settle-transactions.ts';
import { answer, entityWith, play, shopWith, stockOf } from '#tests/fixtures/world.ts';

const figure = parseFigure('a0-c0-a2-a0');

/** The command alone, before any system has answered it. */
function send(world, command) {
  world.commands.push(command);
  resolveCommand(world);
}

function withFinishedFigure() {
  const world = shopWith({ day: 4, tuning: { inkPerCharm: 2 } });
  const pattern = { figure, level: '', difficulty: 1, par: 3 };
  startFigure(world, pattern);
  answer(world, rebuildDrawing, deskOf(world), { Tablet: { ...pattern, strokes: [0, 1, 2, 0], undone: [] } });
  return world;
}

test('a charm token spends the figure, which the new charm then bears', () => {
  const world = withFinishedFigure();
  const { Charm } = world.components;
  entityWith(world, { CharmToken: { item: '', amount: 1 } }, shopOf(world));
  const events = answer(world, redeemCharms, deskOf(world), { SealIntent: { seal: { makes: 'charm', id: 'ember' } } });
  const charms = childrenOf(world, shopOf(world), Charm);
  expect(charms.map((charm) => read(Charm, charm))).toEqual([{ id: 'ember', strength: 1, grown: 0, figure }]);
  expect(isSpent(world, figure)).toBe(true);
  expect(events).toEqual([{ type: 'charmSealed', charm: serialOf(world, charms[0]), id: 'ember' }]);
});

test('sealing is a purchase: the ink goes only when its transaction is settled', () => {
  const world = withFinishedFigure();
  const { Offer, Transaction, Stock, CharmToken } = world.components;
  Stock.amounts[shopOf(world)] = { ink: 5 };
  send(world, { type: 'sealCharm', id: 'ember' });
  const [offer] = each(world, Offer, Transaction);
  expect(priceOf(world, offer)).toEqual([{ resource: 'ink', amount: 2 }]);
  expect(stockOf(world).ink).toBe(5);

  settleTransactions(world);
  expect(stockOf(world).ink).toBe(3);
  expect(each(world, CharmToken)).toHaveLength(1);
});

test('handing a charm over is a sale: an offer with a cost, a transaction, and then the coins', () => {
  const world = shopWith({ day: 4, coins: 5, tuning: { startingBond: 40, bondForCharm: 8 } });
  const { Offer, Transaction, Charm, CharmOrder, Regular, Ledger } = world.components;
  const ann = meet(world, 'ann');
  attach(world, ann, CharmOrder, { id: 'ember', strength: 1, pay: 60, lastDay: 9 });
  const entitiesBefore = world.index.entities.size;
  const charm = spawnCharm(world, shopOf(world), { id: 'ember', strength: 1, grown: 0, figure });
  send(world, { type: 'handOverCharm', charm: serialOf(world, charm), regular: 'ann' });
  const [offer] = each(world, Offer, Transaction);
  expect(priceOf(world, offer)).toEqual([{ resource: 'coins', amount: 60 }]);

  settleTransactions(world);
  expect(each(world, Charm)).toEqual([]);
  expect(stockOf(world).coins).toBe(5);

  redeemCharmSales(world);
  expect(stockOf(world).coins).toBe(65);
  expect(Ledger.today[shopOf(world)]).toMatchObject({ sales: 60, spent: 0 });
  expect(Regular.bond[ann]).toBe(48);
  expect(has(world, ann, CharmOrder)).toBe(false);
  expect(world.events.at(-1)).toEqual({ type: 'charmHandedOver', regular: 'ann', id: 'ember', pay: 60 });
  expect(world.index.entities.size).toBe(entitiesBefore);
});

test('a full drawer takes no more charms, until one is sold', () => {
  const world = withFinishedFigure();
  const seal = { type: 'sealCharm', id: 'chili' };
  world.components.Stock.amounts[shopOf(world)] = { ink: 5 };
  send(world, { type: 'tune', key: 'charmsKept', value: 1 });
  const charm = spawnCharm(world, shopOf(world), { id: 'ember', strength: 1, grown: 0, figure });
  expect(refusalOf(world, seal)).toEqual({ reason: 'drawer full' });
  play(world, { type: 'sellCharm', charm: serialOf(world, charm) });
  expect(refusalOf(world, seal)).toBeNull();
});
