/** The columns of the offer sheet. */
import { PHASES } from '#components/core/time.ts';
import { OFFER_LIMITS, type OfferDef, SHEET_GRANT_KINDS } from '#components/trade/rows.ts';
import {
  anyText,
  atLeastOne,
  emptyMeans,
  identifier,
  listOf,
  oneOf,
  price,
  resource,
  someText,
  wholeFrom,
} from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat, tryCell } from '#src/content/format.ts';

export const OFFERS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    sellers: required(atLeastOne(listOf(identifier))),
    // A comma before a digit may be part of a number, so there it separates only after a word.
    costs: required(listOf(price, /[+;]|(?<!\d),/)),
    grants: required(oneOf(SHEET_GRANT_KINDS)),
    item: required(emptyMeans('', identifier)),
    amount: required(wholeFrom(1)),
    limit: required(oneOf(OFFER_LIMITS)),
    phases: required(atLeastOne(listOf(oneOf(PHASES)))),
    day: optional(wholeFrom(1), '1'),
    requires: idOrNone(),
    rank: idOrNone(),
    excludes: optional(listOf(identifier)),
    text: optional(anyText),
  },
  build(cells, complain): OfferDef | null {
    const { grants, item } = cells;
    if (grants === 'resource') {
      const granted = tryCell(resource, item, (message) => complain('item', message));
      return granted === null ? null : { ...cells, item: granted };
    }
    const isDrawn = grants === 'crate' || grants === 'forage';
    if (isDrawn && item !== '') complain('item', 'A crate is drawn at random, so this cell stays empty.');
    if (!isDrawn && item === '') complain('item', `Name the ${grants === 'round' ? 'status' : grants} to grant.`);
    return cells;
  },
});
