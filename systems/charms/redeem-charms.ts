/** Hands over each charm that has been paid for: in ink at the desk, or in coins by either side. */
import type { Figure } from '#components/desk/shapes.ts';
import { detach, get, serialOf, takeAll } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { charmDef, refreshPots } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { noteFigure, useWax } from '#systems/desk/index.ts';
import { changeBond, regularOf } from '#systems/regulars/index.ts';
import { redeem, redeemGoods } from '#systems/trade/index.ts';
import { gainCharm } from './collect.ts';
import { nextStrength } from './rules/sealing.ts';
import { CHARMS } from './tuning.ts';

/** A figure counts once. */
export function redeemCharms(world: World): void {
  const intent = takeAll(world, world.components.SealIntent).at(0);
  redeem(world, 'charm', () => {
    if (!intent) return;
    const [desk, { seal }] = intent;
    noteFigure(world, 'spent');
    if (seal.makes === 'order') return;
    useWax(world);
    const figure = world.components.Tablet.figure[desk];
    if (seal.makes === 'charm') scribe(world, seal.id, figure);
    else strengthen(world, get(world, seal.charm), figure);
  });
}

function scribe(world: World, id: string, figure: Figure): void {
  const charm = gainCharm(world, id, 1);
  world.components.Charm.figure[charm] = figure;
  world.events.push({ type: 'charmSealed', charm: serialOf(world, charm), id });
}

function strengthen(world: World, charm: Entity, figure: Figure): void {
  const { Charm } = world.components;
  const def = charmDef(world, charm);
  const strength = nextStrength(def, Charm.strength[charm]) ?? Charm.strength[charm];
  Charm.strength[charm] = strength;
  Charm.figure[charm] = figure;
  refreshPots(world);
  world.events.push({ type: 'charmStrengthened', charm: serialOf(world, charm), id: def.id, strength });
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
