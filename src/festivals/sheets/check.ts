/** Checks the sheets of twists and briefs against the others. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import type { Condition } from '#components/effects/language.ts';
import { FESTIVALS_IN_CAMPAIGN } from '#components/festivals/shapes.ts';
import type { Fault } from '#src/content/faults.ts';
import { type AnySheet, checkReference, placeOf } from '#src/content/references.ts';
import type { Sheets } from '#src/content/sheet-list.ts';
import { endlessYieldOf } from '#src/ingredients/sheets/endless.ts';
import { obstacleTo, pantriesOf } from '#src/orders/sheets/unmeetable.ts';
import { lastRoundOf } from '#systems/orders/index.ts';
import { conditionOfAll } from '#systems/orders/rules/index.ts';

const SCORES: Condition = { kind: 'compare', left: 'potency', comparison: '>=', right: 1 };

const isFromPack = (sheet: AnySheet, id: string) => placeOf(sheet, id, '').file !== sheet.file;

/** A pack may take a potion type away, or put it off, without minding the shipped briefs: those are passed over. */
export function* checkBriefs({ briefs, potions }: Sheets): Iterable<Fault> {
  for (const { id, type, week } of briefs.rows.values()) {
    const isTypeChanged = isFromPack(potions, type) || potions.removals.some((removal) => removal.id === type);
    if (isTypeChanged && !isFromPack(briefs, id)) continue;
    const place = placeOf(briefs, id, 'type');
    yield* checkReference(place, type, potions);
    const day = potions.rows.get(type)?.day ?? 0;
    if (day > week * DAYS_PER_WEEK) {
      yield {
        ...place,
        message: `"${type}" comes on day ${day}, after this festival. Choose another, or a later week.`,
      };
    }
  }
}

export function* findEndlessTwists({ twists }: Sheets): Iterable<Fault> {
  for (const twist of twists.rows.values()) {
    const message = endlessYieldOf(twist);
    if (message) yield { ...placeOf(twists, twist.id, 'effects'), message };
  }
}

/** Each brief must be possible by its day, and under every twist that its festival can draw. */
export function* findUnmeetableRounds(sheets: Sheets): Iterable<Fault> {
  const { briefs, twists, stories, potions } = sheets;
  const pantryBy = pantriesOf(sheets);
  const festivals = [...stories.rows.values()].filter(({ kind }) => kind === 'festival');
  const blamed = new Set<string>();
  for (let week = 1; pantryBy && week <= FESTIVALS_IN_CAMPAIGN; week++) {
    const day = week * DAYS_PER_WEEK;
    const pantry = pantryBy(day);
    const own = festivals
      .filter(({ part }) => part === week)
      .map((story) => ({ ...story, condition: lastRoundOf(story, sheets.scenes.rows.values()) }));
    for (const round of [...[...briefs.rows.values()].filter((brief) => brief.week === week), ...own]) {
      const type = potions.rows.get(round.type);
      if (!type) continue;
      const order = conditionOfAll([round, { condition: SCORES }]) ?? SCORES;
      const obstacle = obstacleTo(order, pantry, [type]);
      if (obstacle) {
        // A festival's own row is reported among the stories.
        const message = `No recipe was found that meets this by day ${day}. ${obstacle}`;
        if ('week' in round) yield { ...placeOf(briefs, round.id, 'condition'), message };
        continue;
      }
      for (const { id, weeks, essence } of twists.rows.values()) {
        if (!weeks.includes(week) || blamed.has(id) || !obstacleTo(order, pantry, [type], essence)) continue;
        blamed.add(id);
        const message = `Under this twist no recipe was found for "${round.title}" in week ${week}. Soften it, or leave that week out.`;
        yield { ...placeOf(twists, id, 'effects'), message };
      }
    }
  }
}
