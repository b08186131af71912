/** Hands over each charm that has been paid for: in ink at the desk, or in coins by either side. */
import { attach, detach, read, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { tuned } from '#systems/core/index.ts';
import { deskOf, startFigure, strengthOnTablet } from '#systems/desk/index.ts';
import { changeBond, regularOf } from '#systems/regulars/index.ts';
import { redeem, redeemGoods } from '#systems/trade/index.ts';
import { gainCharm } from './collect.ts';
import { CHARMS } from './tuning.ts';

/** The drawing leaves with the charm, so one drawing makes one charm. */
export function redeemCharms(world: World): void {
  redeem(world, 'charm', ({ item: id }, shop) => {
    const tablet = read(world.components.Tablet, deskOf(world));
    const strength = strengthOnTablet(world, tablet);
    const charm = spawnCharm(world, shop, { id, strength, grown: 0, figure: tablet.figure });
    attach(world, charm, world.components.JustGained, { mayHang: false });
    startFigure(world, tablet);
    world.events.push({ type: 'charmSealed', charm: serialOf(world, charm), id });
  });
}

export function redeemBoughtCharms(world: World): void {
  redeem(world, 'boughtCharm', ({ item }) => gainCharm(world, item, 1));
}

export function redeemCharmSales(world: World): void {
  const { CharmOrder } = world.components;
  redeemGoods(world, 'charmResale', (id, pay) => world.events.push({ type: 'charmSold', id, pay }));
  redeemGoods(world, 'charmSale', (regular, pay) => {
    const buyer = regularOf(world, regular);
    if (buyer === undefined) return;
    const id = CharmOrder.id[buyer];
    detach(world, buyer, CharmOrder);
    changeBond(world, regular, tuned(world, CHARMS.bondForCharm), 'charm');
    world.events.push({ type: 'charmHandedOver', regular, id, pay });
  });
}
