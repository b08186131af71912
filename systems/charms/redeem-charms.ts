/** A charm that is paid for in ink is sealed, and one that a regular has paid for is theirs. */
import { detach, read, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { tuned } from '#systems/core/index.ts';
import { deskOf, startFigure, strengthOnTablet } from '#systems/desk/index.ts';
import { changeBond, regularOf } from '#systems/regulars/index.ts';
import { redeem, redeemGoods } from '#systems/trade/index.ts';
import { CHARMS } from './tuning.ts';

/** The drawing leaves with the charm, so one drawing makes one charm. */
export function redeemCharms(world: World): void {
  redeem(world, 'charm', ({ item: id }, shop) => {
    const tablet = read(world.components.Tablet, deskOf(world));
    const strength = strengthOnTablet(world, tablet);
    const charm = spawnCharm(world, shop, { id, strength, figure: tablet.figure, isHung: false });
    startFigure(world, tablet);
    world.events.push({ type: 'charmSealed', charm: serialOf(world, charm), id });
  });
}

export function redeemCharmSales(world: World): void {
  const { CharmOrder } = world.components;
  redeemGoods(world, 'charmSale', (regular, pay) => {
    const buyer = regularOf(world, regular);
    if (buyer === undefined) return;
    const id = CharmOrder.id[buyer];
    detach(world, buyer, CharmOrder);
    changeBond(world, regular, tuned(world, CHARMS.bondForCharm), 'charm');
    world.events.push({ type: 'charmHandedOver', regular, id, pay });
  });
}
