/** Leaves out the rows that a loose end makes useless. Any other loose end does nothing when its turn comes. */
import { CELLAR_STATUSES, type LootDef } from '#components/cellar/sheets.ts';
import type { Content } from '#components/core/content.ts';
import type { OfferDef } from '#components/trade/rows.ts';

function keeping<Row>(sheet: ReadonlyMap<string, Row>, isKept: (row: Row) => boolean): ReadonlyMap<string, Row> {
  return new Map([...sheet].filter(([, row]) => isKept(row)));
}

export function withoutLooseEnds(content: Content): Content {
  const { ingredients, statuses, customers } = content;
  const canOpen = Object.values(CELLAR_STATUSES).every((id) => statuses.has(id));
  const exists = ({ id, kind }: LootDef) => kind === 'resource' || (kind === 'status' ? statuses : ingredients).has(id);
  const loot = keeping(content.loot, exists);
  const buildings = keeping(content.buildings, ({ shopStatus }) => shopStatus === '' || statuses.has(shopStatus));

  function grantsSomething({ grants, item }: OfferDef): boolean {
    if (grants === 'forage') return [...loot.values()].some(({ kind, chance }) => kind === 'ingredient' && chance > 0);
    return grants !== 'building' || buildings.has(item);
  }

  return {
    ...content,
    loot,
    buildings,
    offers: keeping(content.offers, grantsSomething),
    depths: keeping(content.depths, () => canOpen),
    errands: keeping(content.errands, (errand) => customers.has(errand.customer) && loot.has(errand.ingredient)),
  };
}
