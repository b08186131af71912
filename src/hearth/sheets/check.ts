/** Checks the references from the hearth's sheets. */
import type { Fault } from '#src/content/faults.ts';
import { checkReference, placeOf, ringFrom } from '#src/content/references.ts';
import type { Sheets } from '#src/content/sheet-list.ts';
import { STATION_PARTS } from '#systems/hearth/index.ts';

function* checkTowers({ towers, statuses, buildings, customers }: Sheets): Iterable<Fault> {
  for (const { id, kind, needs, status } of towers.rows.values()) {
    const place = placeOf(towers, id, 'needs');
    for (const need of needs) {
      if (kind === 'friend' || kind === 'sweetheart') yield* checkReference(place, need, customers);
      else yield* checkReference(place, need, buildings, STATION_PARTS);
    }
    yield* checkReference(placeOf(towers, id, 'status'), status, statuses);
  }
}

function* checkEvents({ events, statuses, ingredients }: Sheets): Iterable<Fault> {
  for (const { id, status, gift } of events.rows.values()) {
    yield* checkReference(placeOf(events, id, 'status'), status, statuses);
    yield* checkReference(placeOf(events, id, 'gift'), gift, ingredients);
  }
}

function* checkSkills({ skills }: Sheets): Iterable<Fault> {
  const followed = new Set<string>();
  for (const { id, path, requires } of skills.rows.values()) {
    const place = placeOf(skills, id, 'requires');
    const root = skills.rows.get(requires);
    yield* checkReference(place, requires, skills);
    if (root && root.path !== path) yield { ...place, message: `"${requires}" is on another path.` };
    const ring = ringFrom(id, (skill) => skills.rows.get(skill)?.requires, followed);
    if (ring) yield { ...place, message: `These skills require each other: ${ring.join(' → ')}.` };
  }
}

export function checkHearth(sheets: Sheets): Fault[] {
  return [...checkTowers(sheets), ...checkEvents(sheets), ...checkSkills(sheets)];
}
