/** Turns tokens into the real thing. Each feature has a `redeem` system for its own kind, built on `redeem`. */
import { despawn, each, holderOf, read } from '#components/entities.ts';
import { TOKEN_OF } from '#components/trade.ts';
import type { GrantKind, Resource } from '#components/trade/rows.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { changeBalance } from './stock.ts';

type Token = RowOf<'ResourceToken'>;

export function redeem(world: World, kind: GrantKind, grant: (token: Token, buyer: Entity) => void): void {
  const Token = world.components[TOKEN_OF[kind]];
  for (const token of each(world, Token)) {
    grant(read(Token, token), holderOf(world, token));
    despawn(world, token);
  }
}

export function redeemResources(world: World): void {
  redeem(world, 'resource', ({ item, amount }, buyer) => changeBalance(world, buyer, item as Resource, amount));
}
