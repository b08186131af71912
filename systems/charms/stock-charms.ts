/** In the evening the supplier has a few charms. They stay the same for some days, so that one can be saved for. */
import { childrenOf, despawn, each, only } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { rowOf } from '#components/core/content.ts';
import { spawnOffer } from '#prefabs/trade.ts';
import { dayOf, diceOfTheDay, hasOpened, tuned } from '#systems/core/index.ts';
import { noteInCollection } from './collect.ts';
import { charmsInTrade, ownsCharm, priceOfCharm } from './queries.ts';
import { deal } from './rules/deal.ts';
import { CHARMS } from './tuning.ts';

export function stockCharms(world: World): void {
  const { Supplier, Offer, Closing } = world.components;
  const firstDay = tuned(world, CHARMS.charmSaleDay);
  if (each(world, Closing).length === 0 || !hasOpened(world, 'offers', firstDay)) return;
  const supplier = only(world, Supplier);
  const old = childrenOf(world, supplier, Offer).filter((offer) => Offer.grants[offer] === 'boughtCharm');
  const isTurnOver = (dayOf(world) - firstDay) % Math.max(1, tuned(world, CHARMS.charmSaleDays)) === 0;
  if (!isTurnOver) return;

  for (const offer of old) despawn(world, offer);
  const dice = diceOfTheDay(world, 'charms on sale');
  const pool = charmsInTrade(world).filter(({ id }) => !ownsCharm(world, id));
  const ids = deal(dice, pool, tuned(world, CHARMS.charmsOnSale));
  for (const id of ids) {
    const costs = [{ resource: 'coins', amount: priceOfCharm(world, rowOf(world.content.charms, id)) } as const];
    spawnOffer(world, supplier, {
      id: `charm:${id}`,
      grants: 'boughtCharm',
      item: id,
      amount: 1,
      limit: 'once',
      costs,
    });
  }
  noteInCollection(world, 'seen', ids);
}
