/** The columns of the customer sheet. */
import type { CustomerDef } from '#components/data/content.ts';
import { anyText, identifier, positive, someText } from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';

export const CUSTOMERS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    title: optional(anyText),
    look: required(identifier),
    pace: required(positive),
    greeting: required(someText),
    thanks: required(someText),
    farewell: required(someText),
  },
  build: (cells): CustomerDef => cells,
});
