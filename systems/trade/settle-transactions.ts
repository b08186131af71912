/** Settles every offer that has a Transaction: check all costs, pay all costs, grant a token. */
import { attach, despawn, detach, each, find, has, read, serialOf, spawn } from '#components/entities.ts';
import { TOKEN_OF } from '#components/trade.ts';
import type { Entity, World } from '#components/world.ts';
import { isFromSheet, priceOf, shortfallOf, sourceOf } from './queries.ts';
import { changeBalance, noteInLedger } from './stock.ts';

export function settleTransactions(world: World): void {
  const { Offer, Transaction } = world.components;
  for (const offer of each(world, Offer, Transaction)) {
    const payer = find(world, Transaction.payer[offer]);
    detach(world, offer, Transaction);
    if (payer === undefined || !has(world, offer, Offer) || Offer.soldOut[offer]) continue;

    const missing = shortfallOf(world, offer, payer);
    if (missing.length > 0) {
      world.events.push({ type: 'purchaseFailed', offer: Offer.id[offer], missing });
      continue;
    }
    pay(world, offer, payer);
    grantToken(world, offer, payer);
    useUp(world, offer, payer);
  }
}

function pay(world: World, offer: Entity, payer: Entity): void {
  const { Offer, Ledger } = world.components;
  const paid = priceOf(world, offer).filter((price) => price.amount > 0);
  for (const { resource, amount } of paid) {
    const source = sourceOf(world, offer, payer, resource) ?? payer;
    changeBalance(world, source, resource, -amount);
    if (resource === 'coins' && has(world, source, Ledger)) noteInLedger(world, 'spent', amount);
  }
  world.events.push({ type: 'purchased', offer: Offer.id[offer], payer: serialOf(world, payer), paid });
}

function grantToken(world: World, offer: Entity, payer: Entity): void {
  const { grants, item, amount } = read(world.components.Offer, offer);
  attach(world, spawn(world, payer), world.components[TOKEN_OF[grants]], {
    item,
    amount,
    offer: serialOf(world, offer),
  });
}

function useUp(world: World, offer: Entity, payer: Entity): void {
  const { Offer, Shop } = world.components;
  if (Offer.limit[offer] === 'daily') Offer.soldOut[offer] = true;
  if (Offer.limit[offer] !== 'once') return;
  if (has(world, payer, Shop) && isFromSheet(world, offer))
    Shop.boughtOnce[payer] = [...Shop.boughtOnce[payer], Offer.id[offer]];
  despawn(world, offer);
}
