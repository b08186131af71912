/** Tells the cellar's upgrades from the shop's own, with which they share the building sheet. */
import { type BuildingDef, isCellarOffer } from '#components/trade/rows.ts';
import type { Sheets } from '#src/content/sheet-list.ts';

/** Those that a shop neither starts with nor can buy without the cellar. */
export function cellarUpgradesOf({ buildings, offers }: Sheets): Set<BuildingDef> {
  const upstairs = [...offers.rows.values()].filter((offer) => offer.grants === 'building' && !isCellarOffer(offer));
  const sold = new Set(upstairs.map(({ item }) => item));
  return new Set([...buildings.rows.values()].filter(({ id, starts }) => !starts && !sold.has(id)));
}
