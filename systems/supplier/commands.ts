/** Buying from the supplier, a building or a customer. */
import type { Serial } from '#components/core/serial.ts';
import { attach, find, get, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { command, no, phaseOf, serial, shopOf, type Verdict } from '#systems/core/index.ts';
import { customersInShop } from '#systems/customers/index.ts';
import { offerDef, shortfallOf } from '#systems/trade/index.ts';
import { isUnlocked } from './queries.ts';

function refuseBuy(world: World, wanted: Serial): Verdict {
  const { Offer } = world.components;
  const offer = find(world, wanted, Offer);
  if (offer === undefined || Offer.grants[offer] === 'potion') return no('gone');
  const def = offerDef(world, offer);
  if (!isUnlocked(world, def)) return no('locked');
  if (!def.phases.includes(phaseOf(world))) return no('wrong time of day');
  if (Offer.soldOut[offer]) return no('sold out');
  if (def.grants === 'round' && customersInShop(world).length === 0) return no('nobody here');
  const missing = shortfallOf(world, offer, shopOf(world));
  return missing.length > 0 ? { reason: 'cannot afford', missing } : null;
}

export const SUPPLIER_COMMANDS = {
  buy: command({
    schema: { offer: serial },
    answeredBy: ['settleTransactions'],
    refuse: (world, { offer }) => refuseBuy(world, offer),
    apply(world, { offer }) {
      attach(world, get(world, offer), world.components.Transaction, { payer: serialOf(world, shopOf(world)) });
    },
  }),
};
