/** Finds charms that name a giver who will never give them. They can still be drafted. */
import type { Fault } from '#src/content/faults.ts';
import { checkReference, placeOf } from '#src/content/references.ts';
import type { Sheets } from '#src/content/sheet-list.ts';

export function* checkGivers({ charms, customers }: Sheets): Iterable<Fault> {
  const givers = new Set<string>();
  for (const charm of charms.rows.values()) {
    if (charm.place !== 'cauldron' || charm.giver === '') continue;
    const place = placeOf(charms, charm.id, 'giver');
    yield* checkReference(place, charm.giver, customers);
    if (givers.has(charm.giver))
      yield { ...place, message: `A regular gives one charm, and "${charm.giver}" has another.` };
    givers.add(charm.giver);
  }
}
