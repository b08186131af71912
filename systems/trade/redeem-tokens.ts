/** Turns each kind of token into the real thing. */
import { GRANT_KINDS, type GrantKind, type Resource } from '#components/core/content.ts';
import { childrenOf, despawn, detach, each, has, holderOf, read, serialOf } from '#components/entities.ts';
import { TOKEN_OF } from '#components/trade.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { spawnCrateOnOrder } from '#prefabs/brewing.ts';
import { build } from '#systems/buildings/build.ts';
import { shopOf, tuned } from '#systems/core/queries.ts';
import { addToShelf } from '#systems/ingredients/shelf.ts';
import { customersInShop } from '#systems/orders/queries.ts';
import { problemOf } from '#systems/orders/reservations.ts';
import { changeBond } from '#systems/regulars/bonds.ts';
import { applyStatus, sendSignal } from '#systems/statuses/lifecycle.ts';
import { changeBalance, noteInLedger } from './stock.ts';

type Redeem = (world: World, buyer: Entity, token: RowOf<'ResourceToken'>) => void;

const REDEEMERS: Record<GrantKind, Redeem> = {
  resource(world, buyer, { item, amount }) {
    changeBalance(world, buyer, item as Resource, amount);
  },

  ingredient: (world, _buyer, { item, amount }) => addToShelf(world, item, amount),

  crate(world, _buyer, { amount }) {
    spawnCrateOnOrder(world, amount);
  },

  forage(world, _buyer, { amount }) {
    spawnCrateOnOrder(world, amount, 'forage');
  },

  building: (world, buyer, { item }) => build(world, buyer, item),

  round(world, _buyer, { item }) {
    for (const customer of customersInShop(world)) applyStatus(world, customer, item);
    world.events.push({ type: 'roundServed', status: item });
  },

  potion: completeSale,

  refund(world, _buyer, { item, amount }) {
    const { Customer } = world.components;
    changeBond(world, item, tuned(world, 'bondForAmends'), 'refunded');
    for (const customer of customersInShop(world).filter((present) => Customer.id[present] === item)) {
      changeBalance(world, customer, 'coins', amount);
      world.events.push({ type: 'refunded', customer: serialOf(world, customer) });
    }
  },
};

/** The customer keeps the bottle, and the coins go to the shop. */
function completeSale(world: World, customer: Entity, { amount }: RowOf<'PotionToken'>): void {
  const { Bill, Potion, Order, Charmed } = world.components;
  const shop = shopOf(world);
  const pay = read(Bill, customer);
  const tip = Math.min(pay.tip, amount);
  changeBalance(world, shop, 'coins', amount);
  noteInLedger(world, 'sales', amount - tip);
  noteInLedger(world, 'tips', tip);
  detach(world, customer, Bill);

  for (const potion of childrenOf(world, customer, Potion)) {
    const { type, moves, counts, shelf } = read(Potion, potion);
    const stillKnown = shelf.filter((id) => world.content.ingredients.has(id));
    const problem = problemOf(world, customer, stillKnown);
    // The brew is rated against the purse as it was before this payment.
    const terms = { ...problem.pay, purse: problem.pay.purse + amount };
    const charms = has(world, potion, Charmed) ? Charmed.charms[potion] : [];
    const performance = { problem: { ...problem, pay: terms, charms }, recipe: { type, moves } };
    const sale = { potionType: type, counts, pay, story: Order.story[customer], performance };
    world.events.push({ type: 'sold', customer: serialOf(world, customer), ...sale });
    despawn(world, potion);
  }
  sendSignal(world, shop, 'served');
  sendSignal(world, customer, 'served');
}

export function redeemTokens(world: World): void {
  for (const kind of GRANT_KINDS) {
    const Token = world.components[TOKEN_OF[kind]];
    for (const token of each(world, Token)) {
      REDEEMERS[kind](world, holderOf(world, token), read(Token, token));
      despawn(world, token);
    }
  }
}
