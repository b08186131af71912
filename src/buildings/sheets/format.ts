/** The columns of the building sheet. */
import type { BuildingDef } from '#components/trade/rows.ts';
import { decimalFrom, emptyMeans, identifier, price, someText, wholeFrom, yesOrNo } from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';

export const BUILDINGS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    starts: optional(yesOrNo),
    grows: optional(emptyMeans(null, price)),
    nights: optional(emptyMeans(1, wholeFrom(1))),
    holds: optional(emptyMeans(0, wholeFrom(0))),
    'shop status': idOrNone(),
    cauldron: optional(yesOrNo),
    zone: idOrNone(),
    radius: optional(emptyMeans(0, decimalFrom(0))),
  },
  build({ 'shop status': shopStatus, ...cells }, complain): BuildingDef {
    if (cells.grows !== null && cells.holds === 0)
      complain('holds', 'A building that grows something must hold 1 or more.');
    if (cells.zone !== '' && cells.radius === 0) complain('radius', 'A zone needs a radius above 0.');
    return { ...cells, shopStatus };
  },
});
