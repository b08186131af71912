/** Turns each kind of token into the real thing. */
import { withDice } from '#actions/dice.ts';
import { applyStatus, sendSignal } from '#actions/status.ts';
import { changeBalance, noteInLedger } from '#actions/stock.ts';
import { GRANT_KINDS, type GrantKind, type Resource, rowOf } from '#components/data/content.ts';
import { TOKEN_OF } from '#components/economy.ts';
import { childrenOf, despawn, detach, each, holderOf, read, serialOf } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { spawnDelivery, spawnIngredient } from '#prefabs/brewing.ts';
import { spawnBuilding } from '#prefabs/economy.ts';
import { cauldronOf, suppliersRange } from '#queries/brewing.ts';
import { customersInShop } from '#queries/customers.ts';
import { dayOf, shopOf, tuned } from '#queries/shop.ts';
import { drawCrate } from '#rules/crate.ts';

type Redeem = (world: World, buyer: Entity, token: RowOf<'ResourceToken'>) => void;

const REDEEMERS: Record<GrantKind, Redeem> = {
  resource(world, buyer, { item, amount }) {
    changeBalance(world, buyer, item as Resource, amount);
  },

  ingredient(world, buyer, { item, amount }) {
    for (let given = 0; given < amount; given++) spawnIngredient(world, buyer, item);
  },

  crate(world, _buyer, { amount }) {
    const range = suppliersRange(world, dayOf(world) + 1);
    const ids = withDice(world, 'crates', (dice) => drawCrate(dice, range, amount, tuned(world, 'oddityChance')));
    spawnDelivery(world, ids, { arrived: false, gift: false });
  },

  building(world, _buyer, { item }) {
    const def = rowOf(world.content.buildings, item);
    spawnBuilding(world, def);
    if (def.cauldronStatus) applyStatus(world, cauldronOf(world), def.cauldronStatus);
    world.events.push({ type: 'built', building: item });
  },

  round(world, _buyer, { item }) {
    for (const customer of customersInShop(world)) applyStatus(world, customer, item);
    world.events.push({ type: 'roundServed', status: item });
  },

  /** The customer keeps the bottle, and the coins go to the shop. */
  potion(world, customer, { amount }) {
    const { Bill, Potion } = world.components;
    const shop = shopOf(world);
    const pay = read(Bill, customer);
    changeBalance(world, shop, 'coins', amount);
    noteInLedger(world, 'sales', amount - pay.tip);
    noteInLedger(world, 'tips', pay.tip);
    detach(world, customer, Bill);
    for (const potion of childrenOf(world, customer, Potion)) {
      world.events.push({ type: 'sold', customer: serialOf(world, customer), counts: Potion.counts[potion], pay });
      despawn(world, potion);
    }
    sendSignal(world, shop, 'served');
    sendSignal(world, customer, 'served');
  },
};

export function redeemTokens(world: World): void {
  for (const kind of GRANT_KINDS) {
    const Token = world.components[TOKEN_OF[kind]];
    for (const token of each(world, Token)) {
      REDEEMERS[kind](world, holderOf(world, token), read(Token, token));
      despawn(world, token);
    }
  }
}
