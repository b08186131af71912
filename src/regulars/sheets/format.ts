/** The columns of the customer sheet. */
import { FLAVORS } from '#components/effects/language.ts';
import type { CustomerDef } from '#components/orders/rows.ts';
import { anyText, emptyMeans, identifier, oneOf, positive, someText, yesOrNo } from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';

export const CUSTOMERS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    title: optional(anyText),
    look: required(identifier),
    pace: required(positive),
    regular: optional(yesOrNo, 'yes'),
    favourite: optional(emptyMeans(null, oneOf(FLAVORS))),
    gift: idOrNone(),
    greeting: required(someText),
    warm: optional(anyText),
    cold: optional(anyText),
    thanks: required(someText),
    farewell: required(someText),
    story: optional(anyText),
  },
  build: (cells): CustomerDef => ({ ...cells, warm: cells.warm || cells.greeting, cold: cells.cold || cells.greeting }),
});
