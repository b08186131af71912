/** Finds what a kit names and the sheets never had. What a pack has removed is just left out of the kit. */
import type { Fault } from '#src/content/faults.ts';
import { checkUnlessRemoved, placeOf } from '#src/content/references.ts';
import type { Sheets } from '#src/content/sheet-list.ts';

export function* checkKits(sheets: Sheets): Iterable<Fault> {
  for (const kit of sheets.kits.rows.values()) {
    for (const column of ['charms', 'ingredients'] as const) {
      for (const id of new Set(kit[column]))
        yield* checkUnlessRemoved(placeOf(sheets.kits, kit.id, column), id, sheets[column]);
    }
  }
}
