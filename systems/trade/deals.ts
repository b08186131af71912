/** Exchanges that are made up in play. Each is an offer that is bought at once. */
import { attach, despawn, serialOf, setOwner, spawn } from '#components/entities.ts';
import type { GrantKind } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { type OfferTerms, spawnOffer } from '#prefabs/trade.ts';
import { shopOf } from '#systems/core/index.ts';
import { redeem } from './redeem-tokens.ts';
import { changeBalance, noteInLedger } from './stock.ts';

type Deal = Pick<OfferTerms, 'id' | 'grants' | 'item' | 'amount' | 'costs'>;

/** `settleTransactions` then takes the costs from the payer, and grants them the token. */
export function strikeDeal(world: World, seller: Entity, payer: Entity, deal: Deal): Entity {
  const offer = spawnOffer(world, seller, { ...deal, limit: 'once' });
  attach(world, offer, world.components.Transaction, { payer: serialOf(world, payer) });
  return offer;
}

/** To somebody who is not in the shop, and so is an entity only for this tick. The goods go with the offer. */
export function sellGoods(
  world: World,
  goods: readonly Entity[],
  grants: GrantKind,
  item: string,
  coins: number,
): void {
  const buyer = spawn(world);
  attach(world, buyer, world.components.Stock, { amounts: { coins } });
  const costs = [{ resource: 'coins', amount: coins } as const];
  const offer = strikeDeal(world, buyer, buyer, { id: `sale:${grants}`, grants, item, amount: coins, costs });
  for (const good of goods) setOwner(world, good, offer);
}

/** Redeems the tokens of `sellGoods`: the shop takes the coins, and `thank` does the rest. */
export function redeemGoods(world: World, kind: GrantKind, thank?: (item: string, coins: number) => void): void {
  redeem(world, kind, ({ item, amount }, buyer) => {
    despawn(world, buyer);
    changeBalance(world, shopOf(world), 'coins', amount);
    noteInLedger(world, 'sales', amount);
    thank?.(item, amount);
  });
}
